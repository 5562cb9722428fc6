import { expect, it } from 'vitest'
import { DEFAULT_RULES } from './rules'
import {
  characteristicsOf,
  COMMON_SCALES,
  conversionNumbers,
  strengthScale,
  tierOfHitDice,
  tierTableOf,
} from './tiers'

const tierTable = tierTableOf(COMMON_SCALES)

it('puts Hit Dice in the tier of their half', () => {
  for (const hd of [0.5, 1, 2, 3, 4, 9, 10, 11, 12, 99])
    expect(tierOfHitDice(hd, DEFAULT_RULES)).toBe(Math.floor(hd / 2))
})

it('reads Hit Dice back through the GM’s own tiers', () => {
  const house = { [tierTable.id]: tierTable.defaults.map((row) => ({ ...row, hd: 3 * row.tier + 1 })) }
  expect([3, 4, 7, 16, 18].map((hd) => tierOfHitDice(hd, { ...DEFAULT_RULES, house }))).toEqual([
    0, 1, 2, 5, 6,
  ])
})

it('gives the house’s INT and CHA only to a spirit of known strength', () => {
  const rules = {
    ...DEFAULT_RULES,
    house: { [conversionNumbers.id]: [{ key: 'int', label: '', value: 13 }] },
  }
  expect([6, null].map((tier) => characteristicsOf({ tier, kind: '', powers: [] }, rules))).toEqual([
    { pow: 40, int: 13, cha: 10 },
    { pow: null, int: null, cha: null },
  ])
})

it('gives a new scale its defaults in a table that the GM changed before it existed', () => {
  const rules = { ...DEFAULT_RULES, house: { [tierTable.id]: tierTable.defaults } }
  const might = strengthScale({ key: 'might', label: 'Might', byTier: [1, 3, 5, 7, 9, 11] })
  expect([0, 2, 9].map((tier) => might.at(tier, rules))).toEqual([1, 5, 11])
})
