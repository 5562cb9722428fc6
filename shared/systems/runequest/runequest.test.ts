import { describe, expect, it } from 'vitest'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { derivedBy, named, printed, sheet, withHomebrew } from '../testing/sheets'
import { runequest } from '.'
import { strengthTable } from './house'
import { levelOf, opposedChances, resistanceChance, thresholds } from './percentile'

const { spirit, mortal } = runequest
const stats = (fields, kind = '') => spirit.stats(sheet(fields, kind), rules)

describe('percentile rolls', () => {
  it.each([
    [0, 1, 1, 96],
    [10, 1, 2, 96],
    [11, 1, 2, 97],
    [29, 1, 6, 97],
    [30, 2, 6, 97],
    [31, 2, 6, 98],
    [70, 4, 14, 99],
    [71, 4, 14, 100],
    [108, 5, 22, 100],
  ])('%i%% is critical to %i, special to %i and fumbles from %i', (chance, critical, special, fumble) => {
    expect(thresholds(chance)).toEqual({ critical, special, fumble })
  })

  it('grades each side of every boundary', () => {
    expect([2, 3, 6, 7, 30, 31, 96, 97].map((roll) => levelOf(roll, 30)).join(' ')).toBe(
      'critical special special success success failure failure fumble',
    )
  })

  it('always succeeds to 05 and fails from 96', () => {
    expect([levelOf(5, 0), levelOf(6, 0)]).toEqual(['success', 'failure'])
    expect([levelOf(95, 200), levelOf(96, 200)]).toEqual(['success', 'failure'])
  })

  it('takes the excess over 100 off both sides', () => {
    expect(opposedChances(60, 130)).toEqual([30, 100])
    expect(opposedChances(100, 60)).toEqual([100, 60])
  })

  it('resists at 5% a point', () => {
    expect([resistanceChance(14, 14), resistanceChance(17, 14), resistanceChance(10, 14)]).toEqual([
      50, 65, 30,
    ])
  })
})

describe('a spirit', () => {
  it.each([
    [1, 12, '1D3'],
    [13, 24, '1D6'],
    [25, 32, '1D6+1'],
    [33, 40, '1D6+3'],
    [41, 56, '2D6+3'],
    [57, 72, '3D6+4'],
    [73, 88, '4D6+5'],
    [185, 200, '11D6+12'],
  ])('with POW + CHA from %i to %i deals %s', (low, high, damage) => {
    expect([low, high].map((sum) => stats({ pow: sum - 1, cha: 1 }).spiritDamage)).toEqual([damage, damage])
  })

  it.each([
    [1, 25, 'Unskilled'],
    [26, 50, 'Moderate'],
    [51, 75, 'Skilled'],
    [76, 90, 'Very skilled'],
    [91, 300, 'Formidable'],
  ])('with Spirit Combat from %i to %i is %s', (low, high, level) => {
    expect([low, high].map((skill) => derivedBy(spirit, sheet({ skill })).combatLevel)).toEqual([
      level,
      level,
    ])
  })

  it('fights at POW × 5, unless its kind or its own skill says otherwise', () => {
    const skills = ['', 'animal', 'GHOST', 'disease', 'Disease spirit'].map(
      (kind) => stats({ pow: 17 }, kind).spiritCombat,
    )
    expect(skills).toEqual([85, 85, 70, 75, 75])
    expect(stats({ pow: 15, skill: 85 }, 'ghost').spiritCombat).toBe(85)
  })

  it('counts missing CHA as 0 only for a kind that has none', () => {
    expect(stats({ pow: 16 }, 'disease')).toMatchObject({ cha: null, spiritDamage: '1D6' })
    expect(stats({ pow: 16 }, 'ghost').spiritDamage).toBeNull()
    expect(Object.values(stats({}))).toEqual(Array(8).fill(null))
  })

  it('moves by its element, or else its POW', () => {
    const elements = ['air', 'darkness', 'earth', 'fire', 'water', 'lune', null]
    const moves = elements.map((element) => stats({ pow: 20, element }, 'elemental').move)
    expect(moves).toEqual([12, 12, 3, 6, 6, 12, null])
    expect(stats({ pow: 14 }, 'ghost')).toMatchObject({ move: 14, magicPoints: 14 })
  })

  it('reaches as far as it senses, speaks and strays', () => {
    expect(spirit.reach(sheet({ pow: 14, radius: 30 }), rules).map(({ metres }) => metres)).toEqual([
      140, 14, 30,
    ])
    expect(spirit.reach(sheet(), rules)).toEqual([])
  })

  it('prints its powers worked out, and the Runes that it must have', () => {
    const powers = named('healing', 'Spirit Magic', 'Spirit Weapon', 'Rune Magic')
    const fields = { pow: 120, cha: 9, powers, runePoints: 1, weaponDamage: '1D8', hurtsBody: true }
    expect(printed(spirit, sheet({ ...fields, element: 'lune', runes: named('chaos') }))).toMatchObject({
      Healing: expect.stringContaining('up to 120 damage'),
      'Spirit Magic': '9 points of spirit magic.',
      'Spirit Weapon': '600%, for 1D8 damage to hit points.',
      'Rune Magic': expect.stringMatching(/^1 Rune point,/),
      'Senses POW within': '1,200 m',
      Runes: 'Spirit, Moon, Chaos',
    })
  })

  it('points out more spirit magic than its CHA, and diseases on the wrong kind', () => {
    const magician = (amount) =>
      sheet({ cha: 4, powers: named('Spirit Magic'), spells: [{ name: 'Heal', amount }] })
    expect(spirit.problems(magician(4), rules)).toEqual([])
    expect(spirit.problems(magician(5), rules)).toEqual([expect.stringContaining('5 points')])
    expect(spirit.problems(sheet({ diseases: named('Shakes') }, 'ghost'), rules)).toHaveLength(1)
  })
})

describe('generating', () => {
  const many = (kind, strength, house = rules) =>
    Array.from(
      { length: 300 },
      (_, seed) => spirit.generate({ kind, strength, locked: {} }, seeded(seed), house).fields,
    )
  const mean = (all, key) => all.reduce((sum, fields) => sum + fields[key], 0) / all.length

  it('rolls ghosts and disease spirits to the book’s averages', () => {
    const ghosts = many('ghost', 3)
    expect(mean(ghosts, 'pow')).toBeCloseTo(14, 0)
    expect(mean(ghosts, 'int')).toBeCloseTo(13, 0)
    expect(mean(ghosts, 'cha')).toBeCloseTo(10.5, 0)
    const plagues = many('disease', 3)
    expect(mean(plagues, 'pow')).toBeCloseTo(16.5, 0)
    expect(plagues.every(({ cha, diseases }) => cha === null && diseases.length > 0)).toBe(true)
  })

  it('makes every powerful spirit affect its surroundings', () => {
    const auras = many('healing', 6).map(({ powers }) =>
      powers
        .map(({ name }) => name)
        .sort()
        .join(),
    )
    expect(new Set(auras)).toEqual(new Set(['Affect Environment,Healing']))
  })

  it('uses a homebrew kind’s dice and skill', () => {
    const fields = { pow: '1D1+29', skill: 30 }
    const brewed = withHomebrew({ id: 'b', catalogue: 'runequest.kinds', name: 'Boulder', fields })
    const boulder = spirit.generate({ kind: 'b', strength: 3, locked: {} }, seeded(1), brewed)
    expect(spirit.stats(boulder, brewed)).toMatchObject({ pow: 30, spiritCombat: 30 })
  })

  it('refuses house dice that could roll an impossible POW', () => {
    expect(strengthTable.schema.safeParse([{ ...strengthTable.defaults[0], pow: '1D6-3' }]).success).toBe(
      false,
    )
  })
})

it('derives a mortal’s side of spirit combat', () => {
  expect(derivedBy(mortal, sheet({ pow: 13, cha: 12 }))).toEqual({
    magicPoints: 13,
    spiritCombat: 20,
    spiritDamage: '1D6+1',
  })
})
