import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DAY, HOUR, NOON } from '@shared/world/calendar'
import { applyDiff } from '@shared/campaign'
import { oneOf, seeded, someOf } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { enterBond, perform } from '@shared/play'
import { anyAnswer } from '@shared/play/testing/improvise'
import { DEFAULT_RULES } from '@shared/rules'
import { named, withNumbers } from '../../../testing/sheets'
import { mythras } from '../..'
import { numbers } from '../../house'
import { bondsIn, overrule, waitBothWays } from '../../../testing/play'
import { bound, FARMER, meeting, points, said, SHAMAN, WISP } from '../../testing/cast'

function possessed(options: Parameters<typeof meeting>[0], ...form: string[]) {
  const game = meeting(options)
  game.mortal('Bran', FARMER)
  game.act('Wisp', 'Possess', 'Bran', ...form)
  return game
}

function infected(conditions: string[], roll: number, pow = 19) {
  const game = meeting({ kind: 'sickness', spirit: { pow, conditions: named(...conditions) } })
  game.act('Wisp', 'Infect', roll)
  return game
}

const bouts = (game) =>
  [...game.campaign.log.values()]
    .filter(({ title }) => title.startsWith('Disease'))
    .map(({ lines }) => lines[0])

describe('possession', () => {
  it('shows its curse on the host', () => {
    const game = possessed({ kind: 'curse', spirit: { curses: named('Movement Rate') } }, 'Passive')
    expect(game.status('Bran')['Possessed by Wisp']).toBe('Passive, Movement Rate −2')
    game.act('Wisp', 'Leave its host')
    expect(bondsIn(game)).toEqual([])
  })

  it('is seen by a Perceptive spirit, and ended by magic', () => {
    const game = possessed({ kind: 'curse' }, 'Covert')
    game.spirit('Owl', { ...WISP, powers: named('Perceptive') })
    expect(game.act('Owl', 'Detect possession', 'Bran', [74, 71])).toContain('Owl finds Wisp within.')
    expect(game.act('Wisp', /Banish/)).toEqual(['Wisp leaves Bran.'])
  })

  it('is found by a plain roll if dominant, and against Stealth if covert', () => {
    const dominant = possessed({ kind: 'predator' }, 'Dominant')
    expect(dominant.act('Asha', 'Detect possession', 60)).toContain('Asha finds Wisp within.')
    expect(dominant.act('Asha', 'Detect possession', 61)).toContain('Asha finds nothing.')
    expect(dominant.act('Bran', 'Detect possession', 20)).toContain('Nothing possesses Asha.')
    expect(dominant.action('Bran', 'Detect possession')!.barred).toMatch(/magical sight/)
    const covert = possessed({ kind: 'curse' }, 'Covert')
    expect(covert.act('Asha', 'Detect possession', [60, 71])).toContain('Asha finds nothing.')
    expect(covert.act('Asha', 'Detect possession', [60, 72])).toContain('Asha finds Wisp within.')
  })

  it('is ended by another, once the spirit is beaten, and never by magic if Persistent', () => {
    const game = possessed({ kind: 'predator' }, 'Dominant')
    expect(game.action('Wisp', /Banish/)!.barred).toMatch(/Persistent/)
    expect(game.action('Asha', 'Exorcise')!.barred).toMatch(/first be defeated/)
    overrule(game, 'Wisp', 'Magic Points', 0)
    expect(game.action('Asha', 'Exorcise')!.barred).toBeUndefined()
    game.act('Asha', 'Exorcise')
    game.act('Wisp', 'Possess', 'Asha', 'Passive')
    expect([bondsIn(game).length, game.action('Asha', 'Exorcise')]).toEqual([1, undefined])
  })

  it.each([
    ['Confusion', [60, [30, 40]], 'does the wrong thing'],
    ['Confusion', [60, [50, 40]], 'keeps a clear head'],
    ['Madness', [60, [30, 40], 2], 'raves for 20 minutes'],
    ['Madness', [60, [50, 40]], 'stays lucid'],
    ['Violence', [[90, 90]], 'lashes out'],
    ['Violence', [[50, 40]], 'holds back'],
    ['Greed', [3], 'for 3 hours'],
    ['Grief', [60, 18], '→ Failure'],
    ['Grief', [60, 12], '→ Success'],
  ])('tests %s with %j', (passion, answers, outcome) => {
    const game = possessed({ powers: [`Passion (${passion})`] })
    expect(game.act('Bran', `Test ${passion}`, ...answers).join()).toContain(outcome)
  })
})

describe('a disease', () => {
  it.each([
    [6, 'Chronic', 7 * DAY],
    [60, 'Acute', DAY],
    [61, 'Terminal', HOUR],
  ])('on an Endurance roll of %i is %s', (roll, severity, every) => {
    const game = infected(['Fever'], roll)
    expect([game.status('Asha').Disease, bondsIn(game)[0].due]).toEqual([`${severity}: Fever`, NOON + every])
  })

  it('on a fumble makes a possessed carrier, whom no cure helps', () => {
    const game = infected(['Fever'], 99)
    game.wait(30 * DAY)
    game.act('Asha', 'Be cured by magic')
    expect([bouts(game), game.status('Asha')]).toMatchObject([
      [],
      { Disease: 'Carrier: Fever', 'Possessed by Wisp': 'Covert' },
    ])
  })

  it('takes Willpower over 100% off Endurance', () => {
    expect([50, 51].map((roll) => infected(['Fever'], roll, 30).status('Asha').Disease)).toEqual([
      'Acute: Fever',
      'Terminal: Fever',
    ])
  })

  it('cascades from the mildest condition', () => {
    const game = infected(['Blindness', 'Fever'], 60)
    game.wait(4 * DAY)
    expect(bouts(game)).toEqual(
      ['Fever', 'Fever and Blindness', 'Fever', 'Fever'].map((text) => `This bout brings ${text}.`),
    )
  })

  it('kills', () => {
    const game = infected(['Death'], 90, 25)
    game.wait(DAY)
    expect([game.being('Asha').ended, bondsIn(game), bouts(game).length]).toEqual([true, [], 1])
  })

  it('is cured as far as the healer’s Intensity goes', () => {
    const game = infected(['Blindness', 'Fever'], 60)
    game.spirit('Balm', { ...WISP, pow: 7 }, { sheetKind: 'medicine' })
    game.spirit('Salve', WISP, { sheetKind: 'medicine' })
    game.act('Balm', 'Cure disease')
    expect(game.status('Asha').Disease).toBe('Acute: Blindness')
    game.act('Salve', 'Cure disease')
    expect(bondsIn(game)).toEqual([])
  })
})

describe('Magic Points', () => {
  const after = (game, name, minutes) => {
    overrule(game, name, 'Magic Points', 0)
    game.wait(minutes)
    return points(game, name)
  }

  it('return evenly over a day, or the house’s own time', () => {
    expect([119, 120, 12 * HOUR, DAY].map((minutes) => after(meeting(), 'Asha', minutes))).toEqual([
      0, 1, 6, 12,
    ])
    const game = meeting()
    game.edit((draft) => draft.updateSettings({ house: withNumbers(numbers, { recoveryHours: 12 }).house }))
    expect([after(game, 'Wisp', 6 * HOUR), after(game, 'Wisp', DAY), game.being('Wisp').state]).toEqual([
      7,
      14,
      {},
    ])
  })

  it('return to a bound spirit only in a living creature', () => {
    const vessels = ['fetish', 'place', 'corpse', 'creature']
    expect(vessels.map((vessel) => after(bound({ kind: 'undeath' }, vessel), 'Wisp', DAY))).toEqual([
      0, 0, 0, 14,
    ])
  })

  it('stop returning away from home, and go on afterwards', () => {
    const game = meeting({ powers: ['Manifestation'] })
    after(game, 'Wisp', 12 * HOUR)
    game.act('Wisp', 'Manifest')
    game.wait(DAY)
    expect(points(game, 'Wisp')).toBe(7)
    game.act('Wisp', 'Return to the Spirit World')
    game.wait(12 * HOUR)
    expect(points(game, 'Wisp')).toBe(14)
    game.act('Asha', 'Enter a trance', 'Project self', 30)
    expect(after(game, 'Asha', DAY)).toBe(0)
  })

  it('are given to a bound spirit, or by one with Mana', () => {
    const game = bound({ powers: ['Mana'] })
    overrule(game, 'Wisp', 'Magic Points', 4)
    game.act('Asha', 'Give Magic Points to Wisp', 6)
    game.act('Wisp', 'Give Magic Points', 2)
    expect([points(game, 'Asha'), points(game, 'Wisp')]).toEqual([8, 8])
  })

  it('are spent by a haunt on every power, and regained only by draining life', () => {
    const game = meeting({ kind: 'haunt', powers: ['Miasma', 'Glamour'] })
    game.act('Wisp', 'Manifest')
    game.act('Wisp', 'Glamour')
    expect(game.act('Wisp', 'Miasma', [40, 50])).toContain('Asha flees in terror.')
    expect(game.act('Wisp', 'Miasma', [50, 40])).toContain('Asha stands firm.')
    expect(game.wait(DAY).happened).toEqual([{ at: NOON + 14, label: 'Wisp fades from the material world' }])
    game.act('Wisp', 'Drain nearby life', 1)
    expect(points(game, 'Wisp')).toBe(11)
  })
})

describe('other powers', () => {
  it('wither flesh, which a medicine spirit mends point for point', () => {
    const game = meeting({ kind: 'wraith' })
    game.spirit('Balm', WISP, { sheetKind: 'medicine' })
    expect(game.act('Wisp', 'Wither', 'yes', 60, [30, 40])).toContain('Asha is untouched.')
    game.act('Wisp', 'Wither', 'no', 75, 7, 10, 2)
    game.act('Balm', 'Heal a wound', 3)
    expect([game.status('Asha')['Damage to the chest'], points(game, 'Balm')]).toEqual([2, 11])
  })

  it('hold a demesne against a skill', () => {
    const game = meeting({ powers: ['Demesne'] })
    expect(game.act('Wisp', 'Impose its demesne', 60, [50, 40])).toContain('Asha overcomes Wisp’s rule.')
    expect(game.act('Wisp', 'Impose its demesne', 60, [40, 50])).toContain('Wisp’s rule holds.')
  })

  it('leave any skill to be rolled at a grade', () => {
    const game = meeting()
    game.act('Asha', 'Roll a skill', 'Trance', 'Hard', 41)
    expect([said(game).endsWith('Failure'), game.odds().Success]).toEqual([true, expect.closeTo(0.36)])
  })
})

it('a week in one jump equals a week in ten-minute steps', () => {
  const game = infected(['Blindness', 'Fever'], 60)
  overrule(game, 'Wisp', 'Magic Points', 2)
  game.act('Asha', 'Draw out a spirit', 50, 'no')
  game.act('Asha', 'Enter a trance', 'Observe spirits', 100)
  // Seven bouts, two recoveries, the end of a manifestation and the end of a bar.
  expect(waitBothWays(game, 7 * DAY).happened).toHaveLength(7 + 4)
})

it('any run of actions ends in a result or a plain refusal, with distinct ids and real topics', () => {
  const topics = [
    ...mythras.topics.map(({ id }) => id),
    ...mythras.catalogues.flatMap((list) => list.entries(DEFAULT_RULES).map(({ id }) => `${list.id}/${id}`)),
  ]

  const property = fc.property(fc.integer(), (seed) => {
    const [game, random] = [meeting({ spirit: seed % 5 ? {} : { pow: null } }), seeded(seed)]
    game.mortal('Bran', seed % 7 ? FARMER : {})
    game.mortal('Oren', { ...SHAMAN, rank: 'High Shaman' })
    for (const { id } of someOf(random, mythras.spirit.kinds.entries(DEFAULT_RULES), 2))
      game.spirit(
        id,
        mythras.spirit.generate({ kind: id, strength: 2, locked: {} }, random, DEFAULT_RULES).fields,
        { sheetKind: id },
      )
    for (let turn = 0; turn < 25; turn++) {
      const actions = mythras.play!.actions(game.context)
      expect(new Set(actions.map(({ id }) => id)).size).toBe(actions.length)
      expect(actions.map(({ topic }) => topic).filter((topic) => !topics.includes(topic!))).toEqual([])
      const common = actions.filter((action) => action.common)
      const { label, run } = oneOf(random, turn % 2 && common.length ? common : actions)
      try {
        for (const replies = []; ;) {
          const progress = perform(
            game.campaign,
            { system: mythras, title: label, run, seed: `${turn}` },
            replies,
          )
          if (!progress.prompt) {
            game.campaign = applyDiff(game.campaign, progress.diff)
            break
          }
          replies.push({ answer: anyAnswer(progress.prompt, random) })
        }
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
        expect(String(error)).toMatch(/needs \w.* on the Mythras sheet|Magic Point/)
      }
      for (const name of ['Asha', 'Bran', 'Wisp', null])
        expect(JSON.stringify(game.status(name))).not.toMatch(/undefined|null|NaN/)
    }
  })
  fc.assert(property, { numRuns: 8 })
}, 60_000)

it('a possessor that was entered by hand recovers nothing', () => {
  const game = meeting()
  overrule(game, 'Wisp', 'Magic Points', 3)
  game.edit((draft) => enterBond(draft, { kind: 'possession', spiritId: 'Wisp', mortalId: 'Asha' }))
  game.wait(DAY)
  expect(points(game, 'Wisp')).toBe(3)
})

it('a death ends what every rule system had hanging over the dead, but not their debts', () => {
  const game = meeting({ kind: 'sickness', spirit: { pow: 25, conditions: named('Death') } })
  game.edit((draft) => {
    const tie = { spiritId: 'Wisp', mortalId: 'Asha', since: NOON }
    draft.put('bonds', { ...tie, kind: 'possession', system: 'veil', due: NOON + 2 * HOUR })
    draft.put('bonds', { ...tie, kind: 'pact' })
    draft.update('mortals', 'Asha', { state: { osr: { conLost: 1, recoversAt: NOON + 3 * HOUR } } })
  })
  game.act('Wisp', 'Infect', 90)
  expect(game.wait(DAY)).toMatchObject({ happened: [{ label: 'Disease strikes Asha' }], stoppedFor: null })
  expect([bondsIn(game).map(({ kind }) => kind), game.context.mortals]).toEqual([['pact'], []])
})
