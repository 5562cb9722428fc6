import { describe, expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { seeded } from '@shared/base/dice'
import { perform } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { overrule, rounded, setHouse, waitBothWays, renameThenDelete } from '../../testing/play'
import { named } from '../../testing/sheets'
import { castingOdds } from '../casting-roll'
import { castingNumbers, groundMana, reserveTimes } from '../house'
import { lostHeading, spells } from '../spells'
import { enchant } from './enchantments'

const EXTENSIONS = [0, 0, 0, 1, 2, 3]

function magician(path, skill, prepared, rest = {}, place = {}) {
  const game = new Game('rip', place)
  game.mortal('Mira', { paths: [{ name: path, amount: skill }], prepared: named(...prepared), ...rest })
  return game
}

function withMana(level, game, source = 'Flowing mana') {
  overrule(game, null, source, level)
  return game
}

const cast = (game, ...answers) => game.act('Mira', 'Cast', ...answers).join('\n')
const listed = (game, key = 'prepared') => game.being('Mira').sheets.rip.fields[key].map(({ name }) => name)
const bolt = (skill = 1) => magician('Sorcery', skill, ['Shock Bolt'])

describe('the odds of a casting roll', () => {
  it.each([
    [3, 6 / 216],
    [4, 126 / 1296],
    [5, 1656 / 7776],
  ])('of a miscast on %i dice', (dice, chance) => {
    expect(castingOdds({ dice, skill: 1, needed: 4 }, EXTENSIONS).miscast).toBeCloseTo(chance, 12)
  })

  it('of success count volatile miscasts as failures', () => {
    // 189 of 216 rolls hold a 4 or better, and three of those are triples.
    expect(castingOdds({ dice: 3, skill: 3, needed: 4 }, EXTENSIONS).success).toBeCloseTo(189 / 216, 12)
    expect(castingOdds({ dice: 3, skill: 2, needed: 4 }, EXTENSIONS).success).toBeCloseTo(186 / 216, 12)
  })

  it.each([7, 8, 9, 10])('of reaching %i match seeded rolls with extended sixes', (needed) => {
    const random = seeded(needed)
    const extended = (base) => {
      const face = random.int(1, 6)
      return face === 6 ? extended(base + 3) : base + [0, 0, 0, 1, 2][face - 1]
    }
    const die = () => (random.int(1, 6) === 6 ? extended(6) : 0)
    const hits = Array.from({ length: 40_000 }, () => Math.max(die(), die(), die()) >= needed).filter(Boolean)
    expect(
      Math.abs(castingOdds({ dice: 3, skill: 3, needed }, EXTENSIONS).success - hits.length / 40_000),
    ).toBeLessThan(0.006)
  })
})

describe('casting', () => {
  it('needs the highest die to reach 3 + power level', () => {
    const game = bolt()
    expect(cast(game, '3 dice', [1, 4, 2])).toMatch('Shock Bolt works')
    expect(cast(game, '3 dice', [1, 3, 2])).toMatch('Shock Bolt fails')
    expect(rounded(game.odds())).toEqual({
      Succeeds: 0.8611,
      Fails: 0.1111,
      'Fails, with a worse flashback': 0.0278,
    })
    expect(() => cast(game, '3 dice', [1, 7, 2])).toThrow('7 is not possible on 1d6')
  })

  it('rolls the dice that the mana allows, volatile beyond the caster’s skill', () => {
    const game = bolt(2)
    cast(game, '5 dice', [1, 2, 3, 4, 5])
    expect(game.prompts[0].options.map(({ value }) => value)).toEqual(['3', '4', '5'])
    expect(game.prompts[1].dice.filter(({ label }) => label.startsWith('Volatile'))).toHaveLength(3)
    expect(cast(withMana(1, bolt()), [1, 2, 4])).toMatch('works')
    expect(() => cast(withMana(3, bolt()), '3')).toThrow('not one of the choices')
    expect(cast(withMana(4, bolt()), [1, 1, 2, 2, 3])).toMatch('works')
  })

  it('adds 1 for a lesser spell, and takes 1 for changes', () => {
    expect(cast(bolt(2), '3', [1, 2, 3])).toMatch('works')
    expect(bolt().act('Mira', 'Cast with changes', '1', '3', [1, 2, 4]).join()).toMatch('fails')
    expect(bolt().act('Mira', 'Cast with changes', '2', '3', [1, 2, 6]).join()).toMatch(
      'works, at power level 2',
    )
  })

  it('takes 2 for one missing level of mana, which only an extended six can make up', () => {
    const thin = () => withMana(1, magician('Sorcery', 1, ['Ice Shield']))
    expect(cast(thin(), [5, 5, 1])).toMatch('fails')
    expect(cast(thin(), [6, 6, 1], [3, 4])).toMatch('counts as 7, −2 makes 5, against 5')
    expect(cast(thin(), [6, 2, 1], [3])).toMatch('Ice Shield fails')
  })

  it('extends a six again at +3', () => {
    const portal = () => withMana(3, magician('Sorcery', 3, ['Major Portal']))
    expect(cast(portal(), '4', [6, 1, 2, 3], [5])).toMatch('Major Portal fails')
    const ten = (...rolls) =>
      portal()
        .act('Mira', 'Cast with changes', '4', [6, 1, 2, 3], ...rolls)
        .join()
    expect(ten([6], [3])).toMatch('Major Portal fails')
    expect(ten([6], [4])).toMatch('Major Portal works')
  })

  it('is barred with no mana, or two levels too little', () => {
    expect(withMana(0, bolt()).action('Mira', 'Cast').barred).toMatch('no mana here')
    expect(magician('Sorcery', 3, ['Major Portal']).action('Mira', 'Cast').barred).toMatch('needs mana 3')
    expect(withMana(2, withMana(0, bolt())).status(null)['Flowing mana']).toBe(2)
  })

  it('lets an unhurried ritual simply work, in its time', () => {
    const game = magician('Shamanic', 1, ['Visions Beyond'])
    expect(cast(game, 'unhurried')).toMatch('Visions Beyond works')
    expect(game.context.now).toBe(12 * HOUR + 15)
  })

  it('reads the mana of the place, and of the sunlight', () => {
    const game = magician('Necromancy', 1, ['Cause Despair'], {}, { sacred: true })
    game.act(null, 'In bright sunlight')
    expect(game.status(null)).toMatchObject({ 'Shamanic mana': 3, 'Necromantic mana': 1 })
    game.wait(7 * HOUR)
    expect(game.status(null)['Necromantic mana']).toBe(2)
  })

  it('gives a defiler one more level where plants are scarce', () => {
    const druid = (defiler, level) =>
      withMana(level, magician('Druidic', 1, ['Entangle'], { defiler }), 'Druidic mana')
    expect(cast(druid(false, 1), [5, 1, 2])).toMatch('fails')
    expect(cast(druid(true, 1), '3', [5, 1, 2])).toMatch(/plants die[^]*works/)
    expect(cast(druid(true, 2), '3', [5, 1, 2])).not.toMatch('plants die')
    expect(druid(true, 0).action('Mira', 'Cast').barred).toBeDefined()
  })

  it('handles a spell that was typed freely', () => {
    expect(cast(magician('Sorcery', 1, ['Mira’s Kettle']), '3', [4, 1, 2])).toMatch('Mira’s Kettle works')
  })
})

describe('a miscast', () => {
  it.each([
    [1, 'Disorientation', 'A prepared spell is forgotten'],
    [2, 'A prepared spell is forgotten', 'That spell is locked'],
    [3, 'That spell is locked', 'All casting is locked'],
    [4, 'All casting is locked', 'Blackout'],
    [5, 'Blackout', 'Physical harm'],
    [6, 'Physical harm', 'Amnesia'],
  ])('on %is brings %s, or with a volatile die %s and failure', (face, plain, worse) => {
    const other = face === 5 ? 6 : 5
    expect(cast(bolt(3), '4', [face, face, face, other])).toMatch(new RegExp(`Flashback: ${plain}[^]*works`))
    expect(cast(bolt(3), '4', [other, face, face, face])).toMatch(new RegExp(`Flashback: ${worse}[^]*fails`))
  })

  it('takes a prepared spell', () => {
    const game = magician('Sorcery', 3, ['Shock Bolt', 'Ice Shield'])
    cast(game, 'Shock Bolt', '3', [2, 2, 2], 'Ice Shield')
    expect(listed(game)).toEqual(['Shock Bolt'])
  })

  it.each([
    [3, 3 * HOUR, 'Shock Bolt'],
    [4, HOUR, 'all casting'],
  ])('on %is locks for %i minutes', (face, minutes, what) => {
    const game = bolt(3)
    cast(game, '3', [face, face, face])
    game.wait(minutes - 1)
    expect(game.action('Mira', 'Cast').barred).toMatch(`locked ${what}`)
    game.wait(1)
    expect(game.action('Mira', 'Cast').barred).toBeUndefined()
  })
})

describe('a lasting spell', () => {
  it.each([
    [1, [[6, 1, 2]], 15],
    [2, ['3', [6, 1, 2]], 30],
    [3, ['4', [6, 1, 2, 3]], 60],
  ])('at mana %i runs out in its time', (mana, answers, minutes) => {
    const game = withMana(mana, magician('Illusionism', 1, ['Light']))
    cast(game, ...answers)
    expect(waitBothWays(game, DAY).happened).toEqual([
      { at: 12 * HOUR + minutes, label: 'Mira’s Light runs out' },
    ])
  })

  it('of necromancy ends at sunrise', () => {
    const game = magician('Necromancy', 1, ['Animate Dead', 'Ward Against Undead'])
    cast(game, 'Animate Dead', '1', 'unhurried')
    game.wait(17 * HOUR)
    cast(game, 'Ward Against Undead', '1', 'unhurried')
    expect(game.wait(DAY).happened.map(({ at }) => at)).toEqual([30 * HOUR, 30 * HOUR])
  })

  it('held by concentration ends with the next casting, except Spirit Sight', () => {
    const game = magician('Shamanic', 2, ['Spirit Sight', 'Spirit Hide', 'Invoke Totem'])
    for (const spell of ['Spirit Sight', 'Spirit Hide', 'Invoke Totem']) cast(game, spell, '3', [6, 1, 2])
    expect(game.status('Mira')).toEqual({
      Paths: 'Shamanic 2',
      Prepared: 'Spirit Sight, Spirit Hide, Invoke Totem',
      'Reserve in use': 3,
      'Spirit Sight, minutes left': 10,
      'Invoke Totem, minutes left': 5,
    })
    game.act('Mira', 'End a spell', 'Spirit Sight')
    overrule(game, 'Mira', 'Invoke Totem, minutes left', 90)
    expect(game.wait(DAY).happened).toMatchObject([{ at: 12 * HOUR + 90 }])
  })
})

describe('the reserve', () => {
  const FIVE = ['Brief Illusion', 'Levitate', 'Light', 'Mirror Image', 'Suggest']

  it('takes 10 to 20 minutes to fill a space, or up to three times that', () => {
    const game = magician('Sorcery', 3, [])
    game.act('Mira', 'Prepare a spell', 'Shock Bolt', 'Well, or from a book')
    game.act('Mira', 'Prepare a spell', 'Conjure', 'Hardly at all')
    expect([listed(game), game.context.now]).toEqual([['Shock Bolt', 'Conjure'], 12 * HOUR + 70])
    expect(() => bolt().act('Mira', 'Prepare a spell', 'Fireball')).toThrow('not one of the choices')
  })

  it('can be exceeded until dawn, unless something is crossed out first', () => {
    const game = magician('Illusionism', 1, FIVE)
    game.act('Mira', 'Prepare a spell', '10')
    const overfull = game.campaign
    waitBothWays(game, 2 * DAY)
    expect(listed(game)).toEqual(FIVE)
    game.campaign = overfull
    game.act('Mira', 'Cross out a spell', 'Light')
    game.wait(DAY)
    expect(listed(game)).toContain('Cover of Ignorance')
  })

  it('decays each dawn while upkeep is neglected', () => {
    const game = magician('Illusionism', 1, FIVE.slice(0, 4), { consumables: named('Light'), dedication: 2 })
    game.act('Mira', 'Neglect upkeep')
    waitBothWays(game, 2 * DAY)
    expect([listed(game, 'consumables'), listed(game)]).toEqual([[], FIVE.slice(0, 3)])
    expect(game.act('Mira', 'Daily upkeep')[0]).toMatch('40 minutes')
    expect(game.wait(7 * DAY).happened).toEqual([])
  })

  it('holds what a crafting ritual makes, at half a space for each power level', () => {
    const game = magician('Druidic', 2, ['Infuse Potion'])
    cast(game, '2', 'unhurried', 'Essence of Beast')
    expect(game.status('Mira')['Reserve in use']).toBe(2)
    game.act('Mira', 'Use a consumable')
    expect(game.status('Mira')).toEqual({
      Paths: 'Druidic 2',
      Prepared: 'Infuse Potion',
      'Reserve in use': 1,
      'Essence of Beast, minutes left': 2,
    })
  })
})

it('rolls an innate power without the local mana, at −2 one level too high', () => {
  const game = withMana(0, bolt())
  game.spirit('Imp', { powerLevel: 1, powers: named('Light', 'Pyrokinesis') })
  expect(game.act('Imp', 'Innate power', 'Light', '3', [4, 1, 2]).join()).toMatch('Light works')
  expect(game.act('Imp', 'Innate power', 'Pyrokinesis', '3', [6, 1, 2], [3]).join()).toMatch(
    /fails.*exhausted/,
  )
  game.spirit('Mote', { powerLevel: 1, powers: named('Petrificate') })
  expect(game.action('Mote', 'Innate power').barred).toMatch('even at a strain')
})

it('starts a flashback when its ritual ends', () => {
  const game = magician('Shamanic', 3, ['Rite of Rebirth'])
  // An hour's rite from noon, and then an hour's lock.
  cast(game, '3', [4, 4, 4])
  expect(game.status('Mira')['All casting locked']).toMatch('14:00')
})

describe('the GM’s own rulings', () => {
  it('can change how long preparing and upkeep take', () => {
    const game = magician('Sorcery', 2, [], { dedication: 2 })
    setHouse(game, reserveTimes, { advanced: 40, upkeep: 10, dedication: 1 })
    game.act('Mira', 'Prepare a spell', 'Fireball', 'Not used for a long time')
    game.act('Mira', 'Daily upkeep')
    expect(game.context.now).toBe(12 * HOUR + 80 + 12)
  })

  it('can spare an innate power the strain', () => {
    const game = bolt()
    setHouse(game, castingNumbers, { strain: 0 })
    game.spirit('Imp', { powerLevel: 1, powers: named('Pyrokinesis') })
    expect(game.act('Imp', 'Innate power', '3', [5, 1, 2]).join()).toMatch('Pyrokinesis works')
  })

  it('can change what extends a six', () => {
    // One die shows a 6 one time in six, and then a 5 or a 6 reaches 9.
    expect(castingOdds({ dice: 1, skill: 1, needed: 9 }, [0, 0, 0, 1, 3, 3]).success).toBeCloseTo(2 / 36, 12)
    const game = magician('Sorcery', 3, ['Petrificate'])
    setHouse(game, castingNumbers, { four: 2 })
    expect(cast(game, '3', [6, 1, 2], 4)).toContain('Petrificate works')
  })

  it('can make volatile dice worse', () => {
    const game = bolt()
    setHouse(game, castingNumbers, { volatile: 3 })
    expect(cast(game, '3', [3, 3, 3])).toContain('Flashback: Physical harm.')
  })

  it('can change the mana of holy ground, and the spell that lost its heading', () => {
    const game = magician('Necromancy', 1, [], {}, { holy: true })
    setHouse(game, groundMana, { holyNecromantic: 0 })
    expect(game.status(null)['Necromantic mana']).toBe(0)
    const house = { [lostHeading.id]: [{ spell: 'Speak with Animals', casting: 'ritual', power: 2 }] }
    expect(spells.find({ ...game.context.rules, house }, 'Speak with Animals')).toMatchObject({
      casting: 'ritual',
      power: 2,
    })
  })
})

it('calls a running homebrew spell by its present name', () => {
  const game = magician('Primal', 1, [])
  game.edit((draft) =>
    draft.put('homebrew', { id: 'own', catalogue: spells.id, name: 'Glow', fields: { minutes: 30 } }),
  )
  const run = (play) => enchant(play, game.being('Mira'), spells.find(play.rules, 'own'), 2)
  const { diff } = perform(game.campaign, { system: game.system, title: 'Cast', seed: '', run }, [])
  game.edit((draft) => draft.apply(diff))
  const minutes = () => game.status('Mira')['Gleam, minutes left']
  expect(renameThenDelete(game, 'own', 'Gleam', minutes)).toEqual([30, 30])
})
