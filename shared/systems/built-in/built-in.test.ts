import { describe, expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { sheetIn, veilProfileOf } from '..'
import { problemsOf } from '../defined'
import { generateSpirits } from '../generate'
import { builtIn } from '../testing/built-in'
import { sheet, spiritWith } from '../testing/sheets'

const statsOf = (id, fields, overrides = {}) => builtIn(id).spirit.stats(sheet(fields, '', overrides), rules)
const linesOf = (id, fields) => {
  const { characteristics, rows } = builtIn(id).spirit.statblock(sheet(fields), rules)
  return Object.fromEntries([...characteristics, ...rows].map(({ label, value }) => [label, value]))
}

describe.each([
  ['5e', 'ac hp str dex con int wis cha cr'],
  ['pf2e', 'level ac hp fort ref will perception'],
  ['percentile', 'dex int pow magicPoints sanityLoss'],
  ['as-written', 'tier'],
])('%s', (id, keys) => {
  const system = builtIn(id)

  it('has nothing wrong in its definition', () => expect(problemsOf(system.definition)).toEqual([]))

  it('generates legal spirits, with their stats and a Veil Check', () => {
    for (const { sheets } of generateSpirits({ seed: id, system }, 30, rules)) {
      const stats = system.spirit.stats(sheets[id], rules)
      expect(keys.split(' ').filter((key) => stats[key] == null)).toEqual([])
      expect(system.spirit.problems(sheets[id], rules)).toEqual([])
      expect(veilProfileOf(spiritWith(sheets), rules)).not.toBeNull()
    }
  })

  it.each([0, 1, 2, 3, 4, 5, 9])('keeps tier %i through a conversion', (tier) => {
    const converted = sheetIn(spiritWith({ mythras: sheet({ pow: 6 * tier + 4 }) }), system, rules)
    expect(system.spirit.toEssence(converted, rules).tier).toBe(tier)
  })
})

describe('5e', () => {
  it.each([
    ['0', 10, 2],
    ['1/8', 25, 2],
    ['1/2', 100, 2],
    ['4', 1100, 2],
    ['5', 1800, 3],
    ['17', 18000, 6],
    ['30', 155000, 9],
  ])('gives challenge %s its experience and proficiency', (cr, xp, proficiency) => {
    expect(statsOf('5e', { cr })).toMatchObject({ xp, proficiency })
  })

  it('rounds modifiers and hit points down, and counts Perception', () => {
    expect(statsOf('5e', { str: 1, dex: 9, wis: 13, hitDice: '5d8 + 5' })).toMatchObject({
      strMod: -5,
      initiative: -1,
      hp: 27,
      passivePerception: 11,
    })
    expect(statsOf('5e', { wis: 13, skills: [{ name: 'Perception', amount: 5 }] }).passivePerception).toBe(15)
  })

  it('prints a line as books do, and Initiative only in the later layout', () => {
    const fields = { ac: 12, acNote: 'rags', hitDice: '5d8', dex: 14, cr: '4' }
    expect(linesOf('5e', fields)).toMatchObject({
      'Armor Class': '12 (rags)',
      'Hit Points': '22 (5d8)',
      DEX: '14 (+2)',
      Challenge: '4 (1,100 XP)',
    })
    expect(linesOf('5e', fields).Initiative).toBeUndefined()
    expect(linesOf('5e', { ...fields, layout: '2024' }).Initiative).toBe('+2')
  })

  it.each([1, 5, 7, 25])('makes the Veil Checks of %i Hit Dice', (hd) => {
    const profileOf = (sheets) => veilProfileOf(spiritWith(sheets), rules)
    expect(profileOf({ '5e': sheet({ hitDice: `${hd}d10+20`, cr: '1' }) })).toEqual(
      profileOf({ veil: sheet({ hd: String(hd) }) }),
    )
  })
})

describe('percentile', () => {
  it('rounds halves, fifths and points down', () => {
    expect(statsOf('percentile', { con: 55, siz: 64, pow: 89 })).toMatchObject({
      powHalf: 44,
      powFifth: 17,
      hp: 11,
      magicPoints: 17,
    })
  })

  it.each([
    [2, 64, '-2', -2],
    [65, 84, '-1', -1],
    [85, 124, '0', 0],
    [125, 164, '1d4', 1],
    [165, 204, '1d6', 2],
    [205, 284, '2d6', 3],
    [285, 364, '3d6', 4],
    [445, 524, '5d6', 6],
  ])('gives STR and SIZ of %i to %i their damage bonus and build', (low, high, bonus, build) => {
    for (const total of [low, high]) {
      const stats = statsOf('percentile', { str: 1, siz: total - 1 })
      expect([String(stats.damageBonus), stats.build]).toEqual([bonus, build])
    }
  })
})
