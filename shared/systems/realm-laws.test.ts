import { describe, expect, it } from 'vitest'
import { diceRange } from '@shared/base/dice'
import { chanceToManifest, oddsOf, perform } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { systemFrom } from './defined'
import { bogle, HEDGE } from './defined/testing/hedge'
import { rounded } from './testing/play'
import { builtIn } from './testing/built-in'

const LAWS = {
  modifiers: [
    { name: 'At home', amount: 2, to: 'spirits' },
    { name: 'Lost', amount: -1, to: 'mortals' },
  ],
  mana: { shamanic: 4 },
}

/** The scene is in a place within one that is pinned in the realm. */
function inRealm(systemId) {
  const game = new Game(systemId)
  game.edit((draft) => {
    draft.put('maps', { id: 'Faerie', name: 'Faerie', realm: true, laws: LAWS })
    draft.put('locations', { id: 'Court', name: 'Court', pin: { mapId: 'Faerie', at: [1, 1] } })
    draft.update('locations', 'Here', { parentId: 'Court' })
  })
  return game
}

/** The first roll of an action, taking the first of every choice. */
function firstRoll(game, actor, label) {
  const attempt = { system: game.system, title: '', seed: '', run: game.action(actor, label).run }
  for (const replies = []; ;) {
    const { prompt } = perform(game.campaign, attempt, replies)
    if (prompt.kind === 'roll')
      return {
        range: diceRange(prompt.dice[0].expression),
        steps: Object.fromEntries(prompt.steps.map(({ label, value }) => [label, value])),
        odds: rounded(Object.fromEntries(oddsOf(prompt).map(({ outcome, chance }) => [outcome, chance]))),
      }
    replies.push({ answer: prompt.initial ?? prompt.options[0].value })
  }
}

describe('a realm’s modifiers', () => {
  it('are added to a d20, for those whom they name', () => {
    const game = inRealm('veil')
    const wisp = game.spirit('Wisp', { hd: '4' })
    const { steps, odds } = firstRoll(game, 'Wisp', 'Veil Check')
    expect(steps['At home (Faerie)']).toBe('+2')
    expect(steps).not.toHaveProperty(['Lost (Faerie)'])
    // d20 + 2 + 2 against DC 10 fails on 1 to 5.
    expect(odds.Fails).toBe(0.25)
    expect(chanceToManifest(game.campaign, wisp)).toBe(0.75)
  })

  it('are named without the marks of a secret part', () => {
    const game = inRealm('veil')
    const modifiers = [{ name: 'At home %%in exile%%', amount: 2, to: 'spirits' }]
    game.edit((draft) => draft.update('maps', 'Faerie', { laws: { modifiers } }))
    game.spirit('Wisp', { hd: '4' })
    expect(firstRoll(game, 'Wisp', 'Veil Check').steps['At home in exile (Faerie)']).toBe('+2')
  })

  it('are 5% a point on a Mythras skill', () => {
    const game = inRealm('mythras')
    game.mortal('Asha', { int: 12, pow: 14, cha: 12, rank: 'Shaman', trance: 60 })
    const { steps, odds } = firstRoll(game, 'Asha', 'Sense spirits')
    expect(steps).toEqual({ 'Asha’s Trance': '55%', 'Including Lost (Faerie)': '−5%' })
    expect(odds.Success + odds.Critical).toBeCloseTo(0.55)
  })

  it('are 5% a point to each side of a RuneQuest fight', () => {
    const game = inRealm('runequest')
    game.mortal('Ann', { pow: 11, cha: 12, skill: 55, hp: 10 })
    game.spirit('Wisp', { pow: 10, cha: 10, skill: 40 })
    expect(firstRoll(game, 'Wisp', 'Spirit combat').steps).toMatchObject({
      Ann: '50%',
      Wisp: '50%',
      'Including At home (Faerie)': '+10%',
    })
  })

  it('are added to the building of a circle', () => {
    const game = inRealm('osr')
    game.mortal('Jon', { level: 4, con: 12 })
    const plain = new Game('osr')
    plain.mortal('Jon', { level: 4, con: 12 })
    const [here, there] = [game, plain].map((each) => firstRoll(each, 'Jon', 'Build a circle'))
    expect(here.steps['Lost (Faerie)']).toBe('−1')
    expect(there.odds.Built - here.odds.Built).toBeCloseTo(1 / 20)
  })

  it('are added to the highest die of a casting', () => {
    const game = inRealm('rip')
    game.mortal('Mira', { paths: [{ name: 'Sorcery', amount: 1 }], prepared: [{ name: 'Shock Bolt' }] })
    // Power level 1 needs a 4, and so a 5 at −1.
    expect(game.act('Mira', 'Cast', '3 dice', [1, 4, 2]).join()).toMatch('Shock Bolt fails')
    expect(game.act('Mira', 'Cast', '3 dice', [1, 5, 2]).join()).toMatch('Shock Bolt works')
  })

  it.each([
    ['5e', { dex: 14 }, 'Initiative', 2 + 2, 2 - 1],
    ['5e', { dex: 10 }, 'Initiative', 2, -1],
    ['pf2e', { perception: 5 }, 'Initiative', 5 + 2, 5 - 1],
    ['as-written', {}, 'Roll d20', 0, 0],
  ])('are added to initiative, but not to bare dice: %s %j', (system, fields, label, ...bonuses) => {
    const game = inRealm(system)
    game.spirit('Wisp', fields)
    game.mortal('Ann', fields)
    expect(['Wisp', 'Ann'].map((name) => firstRoll(game, name, label).range.max - 20)).toEqual(bonuses)
  })

  it('apply in a GM’s own system, to each kind of test', () => {
    const game = Object.assign(inRealm('veil'), { system: systemFrom(HEDGE) })
    game.edit((draft) => draft.put('systems', HEDGE))
    game.spirit('Bogle', bogle({ skills: [{ name: 'Hide', amount: 40 }] }).fields)
    // 1d20 + 3 + 2 against 12: the faces are 1–2, 3–6, 7–16 and 17–20.
    game.act('Bogle', 'Strike', 12, 22)
    expect(rounded(game.odds())).toEqual({ Disaster: 0.1, Failure: 0.2, Success: 0.5, Triumph: 0.2 })
    expect(firstRoll(game, 'Bogle', 'Skill').odds).toEqual({ Fine: 0.1, Success: 0.4, Failure: 0.5 })
    expect(firstRoll(game, 'Bogle', 'Surge').odds['5 successes']).toBeCloseTo(1 / 3 ** 5, 3)
  })
})

it('a realm’s mana holds wherever no zone sets its own', () => {
  const { context } = inRealm('rip')
  const [layer] = builtIn('rip').mapLayers
  const level = (source, zones = []) =>
    layer.levelAt(source, { ...context.place, zones }, context.rules).value
  const dead = { name: 'Dead', shape: { kind: 'circle', center: [0, 0], radius: 1 }, mana: { shamanic: 0 } }
  expect([level('shamanic'), level('druidic'), level('shamanic', [dead])]).toEqual([4, 2, 0])
})
