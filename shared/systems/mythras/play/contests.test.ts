import { expect, it } from 'vitest'
import { oddsOf } from '@shared/play'
import { LEVEL_NAMES, levelOf, levelsWon, opposed } from './contests'

const oddsBetween = (first, second) => {
  const prompt = opposed('Test', { label: 'A', value: first }, { label: 'B', value: second }).next().value
  return Object.fromEntries(oddsOf(prompt).map(({ outcome, chance }) => [outcome, chance]))
}

it.each([
  [
    45,
    { 5: 'Critical', 6: 'Success', 45: 'Success', 46: 'Failure', 98: 'Failure', 99: 'Fumble', 100: 'Fumble' },
  ],
  [0, { 1: 'Success', 5: 'Success', 6: 'Failure' }],
  [100, { 10: 'Critical', 11: 'Success', 95: 'Success', 96: 'Failure', 99: 'Fumble' }],
  [101, { 11: 'Critical', 96: 'Failure', 99: 'Failure', 100: 'Fumble' }],
])('reads a d100 against %i%%', (skill, levels) => {
  const read = Object.keys(levels).map((roll) => [roll, LEVEL_NAMES[levelOf(skill, Number(roll))]])
  expect(Object.fromEntries(read)).toEqual(levels)
})

it('gives 70% against 60% its chance of winning, and of a Special Effect', () => {
  expect(oddsBetween(70, 60)['A wins']).toBeCloseTo(0.517, 10)
  const rolls = Array.from({ length: 100 }, (_, index) => index + 1)
  const gains = rolls.flatMap((a) => rolls.filter((b) => levelsWon(levelOf(70, a), levelOf(60, b)) > 0))
  expect(gains).toHaveLength(3178)
})

it('takes the excess over 100% off both sides', () => {
  expect(oddsBetween(130, 80)).toEqual(oddsBetween(100, 50))
})
