import { describe, expect, it } from 'vitest'
import { oneOf, seeded } from '@shared/base/dice'
import { generateSpirits } from './generate'
import { allTimers, setPresent } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { improvise } from '@shared/play/testing/improvise'
import { DEFAULT_RULES, picksNamed } from '@shared/rules'
import { builtIn } from './testing/built-in'
import { checkCampaignRules, BUILT_IN_SYSTEMS } from '.'

const MORTALS = {
  veil: { hd: '2', hp: 9, willBonus: -4 },
  runequest: { pow: 11, cha: 12, skill: 55, hp: 10, binder: true },
  osr: { level: 3, con: 9 },
  rip: {
    paths: [{ name: 'Shamanic', amount: 2 }],
    prepared: picksNamed('Brew Potion', 'Curse', 'Spirit Sight'),
  },
}

describe.each(Object.keys(MORTALS))('a GM who does anything at all in %s, barred or not', (id) => {
  const topics = BUILT_IN_SYSTEMS.flatMap((system) => system.topics.map((topic) => topic.id))

  it.each(['one', 'two'])(
    'is never left with a broken table (seed %s)',
    (seed) => {
      const random = seeded(seed)
      const game = new Game(id)
      game.mortal('Ann', MORTALS[id])
      game.mortal('Bo', MORTALS[id])
      game.mortal('Blank', {})
      game.spirit('Sheetless', {}, { sheets: {} })
      game.edit((draft) => {
        const own = generateSpirits({ seed, system: game.system }, 3, DEFAULT_RULES)
        const foreign = generateSpirits({ seed, system: builtIn('mythras') }, 1, DEFAULT_RULES)
        for (const [index, spirit] of [...own, ...foreign].entries())
          setPresent(draft, draft.put('spirits', { ...spirit, id: `spirit ${index}` }), true)
      })

      for (let turn = 0; turn < 100; turn++) {
        const { context, system } = game
        const actions = system.play.actions(context)
        const lines = [null, ...context.spirits, ...context.mortals].map((being) =>
          system.play.status(context, being),
        )
        expect(new Set(actions.map((action) => action.id)).size).toBe(actions.length)
        expect(actions.filter(({ topic }) => topic && !topics.includes(topic))).toEqual([])
        expect(
          JSON.stringify([lines, actions.map(({ label, barred }) => [label, barred ?? ''])]),
        ).not.toMatch(/undefined|NaN|Infinity|null/)
        const due = allTimers(game.campaign).find(({ at }) => at <= context.now)
        const { label, run } = due ?? oneOf(random, actions)
        game.campaign = improvise(game.campaign, { system, title: label, run, seed: 'any' }, random)
        if (turn % 10 === 9) game.wait(oneOf(random, [10, 60, 1440]))
      }
      checkCampaignRules(game.campaign)
      const log = [...game.campaign.log.values()]
      expect(log.length).toBeGreaterThan(30)
      expect(log.flatMap((entry) => entry.lines).join('\n')).not.toMatch(/undefined|NaN|Infinity|null/)
    },
    60_000,
  )
})
