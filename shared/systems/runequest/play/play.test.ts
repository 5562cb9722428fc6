import { describe, expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { formatStamp } from '@shared/world/calendar/testing/stamp'
import { seeded } from '@shared/base/dice'
import { Game } from '@shared/play/testing/game'
import { bondsIn, overrule, rounded, setHouse, waitBothWays, renameThenDelete } from '../../testing/play'
import { named, withNumbers } from '../../testing/sheets'
import { combatRules, degreeTable, numbers } from '../house'

const NEXT = /^Next round/
/** Rolls that are, at 50% to 75%, a critical, a special, a plain success and a plain failure. */
const [CRITICAL, SPECIAL, HIT, MISS] = [1, 8, 40, 90]

/** Both have 10 magic points and deal 1D6. */
function duel(kind = '', spirit = {}, mortal = {}) {
  const game = new Game('runequest')
  game.spirit('Shade', { pow: 10, cha: 5, ...spirit }, { sheetKind: kind })
  game.mortal('Vasa', { pow: 10, cha: 10, skill: 60, hp: 12, binder: true, ...mortal })
  return game
}

const points = (game) => ['Shade', 'Vasa'].map((name) => game.status(name)['Magic points'])
const attack = (game, ...answers) => game.act('Shade', 'Spirit combat', ...answers)

describe('a round of spirit combat', () => {
  it.each([
    ['the better level strikes', [[HIT, MISS], 4], [10, 6]],
    ['either way round', [[MISS, HIT], 3], [7, 10]],
    ['two failures do nothing', [[MISS, 100]], [10, 10]],
    ['equal successes both strike', [[HIT, 60], 2, 5], [5, 8]],
    ['a special beats a success and rolls twice', [[SPECIAL, HIT], 9], [10, 1]],
  ])('%s', (_, answers, left) => {
    const game = duel()
    attack(game, ...answers)
    expect(points(game)).toEqual(left)
    expect(game.status(null)).toEqual({ 'Shade and Vasa': 'Round 1 fought' })
  })

  it.each([
    ['Shade', 'Magic points'],
    ['Vasa', 'Hit points'],
  ])('is the last once the GM takes all of %s’s %s, even after they are given back', (name, label) => {
    const game = duel()
    attack(game, [MISS, MISS])
    overrule(game, name, label, 0)
    expect(game.action(null, NEXT)).toBeUndefined()
    overrule(game, name, label, 5)
    expect(game.action(null, NEXT)).toBeUndefined()
  })

  it('shows exact odds', () => {
    const game = duel()
    attack(game, [MISS, MISS])
    // 50% has 3 criticals, 7 specials and 40 successes; 60% has 3, 9 and 48.
    expect(rounded(game.odds())).toEqual({
      'Both strike': (3 * 3 + 7 * 9 + 40 * 48) / 10_000,
      'Shade strikes': (3 * 97 + 7 * 88 + 40 * 40) / 10_000,
      'Vasa strikes': (3 * 97 + 9 * 90 + 48 * 50) / 10_000,
      'Neither strikes': (50 * 40) / 10_000,
    })
  })

  it('takes off armour, except from a critical, and flags a fumble', () => {
    const game = duel('', {}, { armour: 3 })
    expect(attack(game, [HIT, 100], 2).join()).toMatch('Vasa fumbles')
    game.act(null, NEXT, [SPECIAL, MISS], 5)
    expect(points(game)).toEqual([10, 8])
    game.act(null, NEXT, [CRITICAL, SPECIAL], 5)
    expect(points(game)).toEqual([10, 3])
  })

  it('takes the excess over 100 off both sides', () => {
    expect(attack(duel('', { skill: 130 }), [HIT, 31], 1)).toContain(
      'Shade: success at 100%. Vasa: failure at 30%.',
    )
  })

  it('follows the house rules', () => {
    const game = duel()
    game.edit((draft) =>
      draft.updateSettings({
        house: withNumbers(combatRules, { tiesHurt: false, specialDoubles: false }).house,
      }),
    )
    attack(game, [HIT, HIT])
    expect(() => game.act(null, NEXT, [SPECIAL, MISS], 7)).toThrow('7 is not possible on 1D6')
  })

  it('goes on from either card until it is broken off', () => {
    const game = duel()
    attack(game, [MISS, MISS])
    game.act('Vasa', 'Spirit combat', [MISS, MISS])
    expect(game.status(null)).toEqual({ 'Shade and Vasa': 'Round 2 fought' })
    game.act(null, /^Break off/)
    expect(game.campaign.settings.scene.state).toEqual({})
  })

  it('names who lacks the figures to fight', () => {
    expect(() => attack(duel('', {}, { cha: null }))).toThrow('Vasa needs CHA on')
  })
})

describe('at 0 magic points', () => {
  const beaten = (kind, spirit, ...more) => {
    const game = duel(kind, spirit)
    attack(game, [SPECIAL, MISS], 12, ...more)
    return game
  }

  it('a mortal is possessed by a ghost, or by a spirit with the power', () => {
    expect(beaten('ghost', {}).status('Vasa')['Possessed by']).toBe('Shade (Active possession)')
    expect(bondsIn(beaten('', { powers: named('Covert Possession') }))).toMatchObject([
      { terms: 'Covert possession' },
    ])
    const either = beaten('ghost', { powers: named('Covert Possession') }, 'Hide within')
    expect([bondsIn(either)[0].terms, either.status(null)]).toEqual(['Covert possession', {}])
    either.act('Vasa', 'Be rid of Shade')
    expect(bondsIn(either)).toEqual([])
  })

  it('is only helpless before any other spirit, unless the GM overrules', () => {
    const game = beaten('', {})
    expect([bondsIn(game), game.action('Shade', 'Take the body').barred]).toEqual([
      [],
      'It has no power of possession.',
    ])
    game.act('Shade', 'Take the body', 'Take control')
    expect(bondsIn(game)).toHaveLength(1)
  })

  it('a possessor that is beaten loses its host', () => {
    const game = beaten('ghost', {})
    game.mortal('Shaman', { pow: 18, cha: 6, skill: 90 })
    game.act('Shaman', 'Spirit combat', [SPECIAL, MISS], 12)
    expect(bondsIn(game)).toEqual([])
  })

  it('two who fall together gain nothing', () => {
    const game = duel('ghost')
    attack(game, [SPECIAL, SPECIAL], 10, 10)
    expect([points(game), bondsIn(game)]).toEqual([[0, 0], []])
  })

  it('a spirit can be bound, by POW against POW', () => {
    const game = duel('', {}, { pow: 13 })
    expect(game.action('Vasa', 'Spirit Binding').barred).toMatch('still has magic points')
    attack(game, [MISS, SPECIAL], 10)
    expect(game.action('Vasa', 'Spirit Binding')).toMatchObject({ barred: undefined, common: true })
    game.act('Vasa', 'Spirit Binding', 66)
    expect([bondsIn(game), rounded(game.odds())]).toEqual([[], { Overcomes: 0.65, 'Is resisted': 0.35 }])
    game.act('Vasa', 'Spirit Binding', 65)
    expect(game.status('Shade')['Bound to']).toBe('Vasa')
    game.act('Vasa', 'Release Shade')
    expect(bondsIn(game)).toEqual([])
    expect(duel('', {}, { binder: false }).action('Vasa', 'Spirit Binding').barred).toMatch('does not know')
  })

  it('a quarter returns every six hours, and all of it in a day', () => {
    const game = duel()
    overrule(game, 'Vasa', 'Magic points', 0)
    game.wait(6 * HOUR - 1)
    const seen = [1, 6 * HOUR, 6 * HOUR, 6 * HOUR].map((minutes) => game.wait(minutes) && points(game)[1])
    expect(seen).toEqual([3, 5, 8, 10])
    overrule(game, 'Vasa', 'Magic points', 4)
    expect(waitBothWays(game, 7 * DAY).happened).toHaveLength(3)
    expect(game.being('Vasa').state).toEqual({})
  })
})

describe('a disease spirit', () => {
  const plague = (...diseases) => duel('disease', { pow: 16, cha: null, diseases: named(...diseases) })

  it('infects only when its victim fails, by a second opposed roll, one degree at a time', () => {
    const game = plague('Shakes')
    attack(game, [SPECIAL, HIT], 2)
    attack(game, [HIT, MISS], 1, [HIT, HIT])
    expect(bondsIn(game)).toEqual([])
    const degrees = [1, 2, 3, 4].map(
      () => attack(game, [HIT, MISS], 1, [HIT, MISS]) && bondsIn(game)[0].terms,
    )
    expect(degrees).toEqual(['Shakes, acute', 'Shakes, serious', 'Shakes, terminal', 'Shakes, terminal'])
    attack(game, [HIT, MISS], 6, [MISS, MISS])
    expect(bondsIn(game).map(({ kind }) => kind)).toEqual(['disease'])
    game.act('Vasa', /^Recover from Shakes/)
    expect(bondsIn(game)).toEqual([])
  })

  it('once beaten, gives a year’s immunity to all it carries, and 1D3 POW', () => {
    const game = plague('Shakes', 'Soul Waste')
    attack(game, [HIT, MISS], 1, [HIT, MISS], 'Soul Waste')
    overrule(game, 'Shade', 'Magic points', 1)
    attack(game, [MISS, HIT], 1, 3)
    expect(['Shade', 'Vasa'].map((name) => game.being(name).sheets.runequest.fields.pow)).toEqual([13, 13])
    expect([bondsIn(game), points(game)[0]]).toEqual([[], 0])

    game.wait(359 * DAY)
    expect(attack(game, [HIT, MISS], 1).at(-1)).toMatch('immune to all')
    const ends = game.wait(DAY).happened.filter(({ label }) => label.includes('immunity'))
    expect(ends.map(({ at }) => formatStamp(game.campaign.settings.calendar, at))).toEqual(
      Array(2).fill(expect.stringMatching(/2-01-01 12:00/)),
    )
  })

  it('gives the same when it is driven off, and is destroyed by losing its last POW', () => {
    const game = duel('disease', { pow: 2, cha: null })
    attack(game, [MISS, MISS])
    game.act(null, 'Vasa drives off Shade', 3)
    expect(game.status('Vasa')).toMatchObject({
      'Magic points': 12,
      'Immune to Shade’s disease': expect.any(String),
    })
    expect(game.being('Shade').ended).toEqual(true)
  })
})

describe('a guardian', () => {
  it('gives a round’s warning, unless it is silent', () => {
    const game = duel('guardian')
    expect(attack(game)).toEqual([expect.stringContaining('warns Vasa')])
    game.act(null, NEXT, [HIT, MISS], 1)
    expect(game.status(null)).toEqual({ 'Shade and Vasa': 'Round 1 fought' })
  })

  it.each([
    [95, 0],
    [96, 1],
  ])('on a roll of %i makes %i possessions', (face, count) => {
    const game = duel('guardian', { silent: true })
    attack(game, [SPECIAL, MISS], 10, face)
    expect(bondsIn(game)).toHaveLength(count)
  })

  it('may take hit points instead', () => {
    const game = duel('guardian', { silent: true, hurtsBody: true })
    expect(attack(game, [SPECIAL, MISS], 12).at(-1)).toMatch('no hit points left')
    expect(game.status('Vasa')).toMatchObject({ 'Hit points': 0, 'Magic points': 10 })
  })

  it('cannot be bound, only destroyed', () => {
    const game = duel('guardian')
    expect(game.action('Vasa', 'Spirit Binding').barred).toBe('A guardian cannot be bound.')
    game.act('Vasa', 'Spirit combat', [SPECIAL, MISS], 10)
    expect([game.being('Shade').ended, game.context.spirits]).toEqual([true, []])
  })
})

describe('powers', () => {
  it('Healing mends up to its magic points, in an hour, once in 24', () => {
    const game = duel('', { powers: named('Healing') })
    overrule(game, 'Vasa', 'Hit points', 1)
    game.act('Shade', 'Heal')
    expect([game.status('Vasa')['Hit points'], game.context.now, points(game)[0]]).toEqual([
      11,
      13 * HOUR,
      10,
    ])
    game.wait(23 * HOUR - 1)
    expect(game.action('Shade', 'Heal').barred).toMatch('24 hours')
    game.wait(1)
    expect(game.action('Shade', 'Heal').barred).toBeUndefined()
    expect(() => duel('', { powers: named('Healing') }).act('Shade', 'Heal', 11)).toThrow('0 to 10')
  })

  it('a Spirit Weapon hits at POW × 5, for hit points or magic points', () => {
    const armed = (rest) => duel('ghost', { powers: named('Spirit Weapon'), weaponDamage: '1D8+2', ...rest })
    const game = armed({ hurtsBody: true })
    expect(game.act('Shade', 'Spirit Weapon', 51)).toContain('A miss.')
    expect(game.act('Shade', 'Spirit Weapon', 100).at(-1)).toMatch('fumble')
    game.act('Shade', 'Spirit Weapon', 50, 7, 4)
    expect([game.prompts[2].initial, game.status('Vasa')['Hit points']]).toEqual([7, 8])
    const draining = armed({})
    draining.act('Shade', 'Spirit Weapon', 50, 10, 10)
    expect(draining.status('Vasa')).toHaveProperty('Possessed by')
  })

  it('overcoming POW earns one gain roll, at 5%', () => {
    const game = duel()
    const pow = () => game.being('Shade').sheets.runequest.fields.pow
    game.act('Shade', 'Curse or cast at', 51)
    expect(game.action('Shade', 'POW gain roll').barred).toBeDefined()
    game.act('Shade', 'Curse or cast at', 50)
    expect(game.action('Shade', 'POW gain roll').barred).toBeUndefined()
    game.act('Shade', 'POW gain roll', 6)
    expect([pow(), game.action('Shade', 'POW gain roll').barred]).toEqual([10, expect.any(String)])
    game.act('Shade', 'POW gain roll', 5)
    expect(pow()).toBe(11)
    setHouse(game, numbers, { powGain: 3 })
    game.act('Shade', 'POW gain roll', 5)
    expect(pow()).toBe(14)
  })
})

describe('a simulated fight', () => {
  function frequencies(game, first, second, runs = 4000) {
    const { fight } = game.system.play.simulate(
      game.context,
      [first, second].map((side) => side.map((name) => game.being(name))),
    )
    const random = seeded('fair')
    const shares = {}
    for (let run = 0; run < runs; run++) {
      const ending = fight(random)
      shares[ending] = (shares[ending] ?? 0) + 1 / runs
    }
    return shares
  }

  it('matches the exact odds when the first blow decides it', () => {
    const game = duel()
    for (const name of ['Shade', 'Vasa']) overrule(game, name, 'Magic points', 1)
    const shares = frequencies(game, ['Shade'], ['Vasa'], 10_000)
    // The odds of one round, given that somebody strikes.
    for (const [ending, chance] of Object.entries({
      'Shade wins': 0.2507,
      'Vasa wins': 0.3501,
      'Both sides fall': 0.1992,
    }))
      expect(Math.abs(shares[ending] - chance / 0.8)).toBeLessThan(0.015)
  })

  it('is even between equals, and favours two against one', () => {
    const game = duel('', { skill: 60 })
    const even = frequencies(game, ['Shade'], ['Vasa'])
    expect(Math.abs(even['Shade wins'] - even['Vasa wins'])).toBeLessThan(0.05)
    game.mortal('Ola', { pow: 10, cha: 10, skill: 60 })
    expect(frequencies(game, ['Shade'], ['Vasa', 'Ola'])['Vasa and Ola win']).toBeGreaterThan(0.8)
  })

  it('counts hit points against a guardian, gives up on a stalemate, and refuses an empty side', () => {
    const frail = duel('guardian', { hurtsBody: true }, { pow: 22, cha: 2, hp: 1 })
    expect(frequencies(frail, ['Shade'], ['Vasa'])['Shade wins']).toBeGreaterThan(0.6)

    const armoured = duel('', { armour: 99 }, { armour: 99 })
    armoured.edit((draft) =>
      draft.updateSettings({ house: withNumbers(combatRules, { criticalPierces: false }).house }),
    )
    expect(Object.keys(frequencies(armoured, ['Shade'], ['Vasa'], 3))).toEqual(['Undecided after 200 rounds'])
  })
})

it('takes a disease’s degrees and its spirit’s missing CHA from the house tables', () => {
  const game = duel('disease', { pow: 20, cha: null, diseases: named('Shakes') })
  game.edit((draft) => draft.updateSettings({ house: { [degreeTable.id]: [{ name: 'mild' }] } }))
  setHouse(game, numbers, { missingCha: 5 })
  attack(game, [HIT, MISS], 2, [HIT, MISS])
  expect([bondsIn(game)[0].terms, game.status('Shade')['Spirit Combat']]).toEqual([
    'Shakes, mild',
    '75%, 1D6+1',
  ])
})

it('lists fighters with their magic points, and marks the defeated', () => {
  const game = duel()
  attack(game, [HIT, MISS], 4)
  expect(game.system.play!.combatants!(game.context).map(({ left }) => left)).toEqual(['10/10 MP', '6/10 MP'])
  game.act(null, NEXT, [HIT, MISS], 6)
  expect(game.status('Vasa').Defeated).toBe('Helpless')
})

it('keeps a ghost in its first host when it beats another mortal', () => {
  const game = duel('ghost', {}, { pow: 3 })
  attack(game, [HIT, 99], 3)
  game.mortal('Orm', { pow: 3, cha: 10 })
  expect(attack(game, 'Orm', [HIT, 99], 3)).toContain('Shade stays in the host that it has.')
  expect(bondsIn(game).map(({ mortalId }) => mortalId)).toEqual(['Vasa'])
})

it('calls a homebrew disease by its present name', () => {
  const game = duel('disease', { pow: 16, cha: null, diseases: [{ entryId: 'own', name: 'Pox' }] })
  game.edit((draft) => draft.put('homebrew', { id: 'own', catalogue: 'runequest.diseases', name: 'Pox' }))
  attack(game, [HIT, MISS], 1, [HIT, MISS])
  const canRecover = () => game.action('Vasa', /^Recover from Ague/) !== undefined
  expect(renameThenDelete(game, 'own', 'Ague', canRecover)).toEqual([true, true])
})
