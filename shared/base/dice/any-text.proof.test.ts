import fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { diceRange, distribution, isDice, parseDice, rollTotal, seeded, splitAtDice } from '.'

const numRuns = FULL_PROOF ? 200_000 : 5000
const PIECES = [...'0129dD%+-− .x×*()!,/', 'd6', '2d4', '3d8', 'd66', 'kh', 'kl1', 'dl', '100']
const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 7 }) },
  fc.string({ unit: 'binary' }),
)

it(
  'refuses any text as dice plainly, or gives odds that add up and a roll among them',
  { timeout: 600_000 },
  () => {
    let rolled = 0
    fc.assert(
      fc.property(anyText, (text) => {
        if (!isDice(text)) return void expect(() => parseDice(text)).toThrow(InputError)
        const odds = distribution(text)
        const total = rollTotal(text, seeded(text))
        expect({ min: odds[0].total, max: odds.at(-1).total }).toEqual(diceRange(text))
        expect(odds.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9)
        expect(odds.some((each) => each.total === total)).toBe(true)
        rolled++
      }),
      { numRuns },
    )
    expect(rolled).toBeGreaterThan(100)
    report(`Texts read as dice: ${numRuns}, of which ${rolled} rolled; wrong: 0`)
  },
)

it('finds only valid dice in any prose, and loses none of it', { timeout: 600_000 }, () => {
  fc.assert(
    fc.property(fc.array(anyText), (texts) => {
      const parts = splitAtDice(texts.join(' '))
      expect(parts.map(({ text }) => text).join('')).toBe(texts.join(' '))
      expect(parts.filter(({ text, dice }) => dice && !isDice(text))).toEqual([])
    }),
    { numRuns: numRuns / 10 },
  )
})

it.each(['1d6+', '(1+', '1', '(', '1 ', 'd6×('])('reads the longest note made of “%s”', (piece) => {
  const text = piece.repeat(500_000 / piece.length)
  expect(splitAtDice(text).reduce((length, part) => length + part.text.length, 0)).toBe(text.length)
})
