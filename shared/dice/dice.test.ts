import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '@shared/errors'
import {
  diceRange,
  distribution,
  isDice,
  oneOf,
  parseDice,
  rollDice,
  rollTotal,
  seeded,
  someOf,
  splitAtDice,
} from '.'

const term = fc.record({
  sign: fc.constantFrom(1, -1),
  count: fc.integer({ min: 1, max: 2 }),
  sides: fc.option(fc.integer({ min: 1, max: 6 })),
})
const terms = fc.array(term, { minLength: 1, maxLength: 3 })
const written = (parts) =>
  parts.map(({ sign, count, sides }) => `${sign < 0 ? '-' : '+'}${count}${sides ? `d${sides}` : ''}`).join('')

/** The total of every way the dice can fall. */
function everyTotal(parts) {
  let totals = [0]
  for (const { sign, count, sides } of parts) {
    if (!sides) totals = totals.map((total) => total + sign * count)
    for (let die = 0; sides && die < count; die++)
      totals = totals.flatMap((total) =>
        Array.from({ length: sides }, (_, face) => total + sign * (face + 1)),
      )
  }
  return totals
}

describe('notation', () => {
  it.each([
    ['1d8+1d6-1', 1, 13],
    ['d20', 1, 20],
    ['3D6 + 4', 7, 22],
    ['d%', 1, 100],
    ['1d6−1d4', -3, 5],
    [' -2 ', -2, -2],
    ['0', 0, 0],
    ['100d1000', 100, 100_000],
  ])('%s runs from %i to %i', (expression, min, max) => {
    expect(diceRange(expression)).toEqual({ min, max })
  })

  it.each([
    ['', 'is not a dice expression'],
    ['d', 'is not a dice expression'],
    ['1d6+', 'is not a dice expression'],
    ['1 2d6', 'is not a dice expression'],
    ['1.5d6', 'is not a dice expression'],
    ['2d6d6', 'is not a dice expression'],
    ['999999d999999', 'has more than 100 dice'],
    ['60d6+41d4', 'has more than 100 dice'],
    ['1d0', 'needs dice of 1 to 1000 sides'],
    ['1d1001', 'needs dice of 1 to 1000 sides'],
    ['1d6+1000001', 'adds or takes away more than a million'],
    ['9007199254740993-9007199254740992', 'adds or takes away more than a million'],
  ])('refuses “%s” by name', (expression, reason) => {
    expect(() => parseDice(expression)).toThrow(`“${expression}” ${reason}`)
    expect(isDice(expression)).toBe(false)
  })

  it('refuses a very long expression without reading it', () => {
    expect(() => parseDice('1+'.repeat(1e6))).toThrow('is longer than 200 characters')
  })

  it('either refuses any text plainly or rolls it within its range', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'0011269ddD%+-− .x'), maxLength: 9 })
    let rolled = 0
    fc.assert(
      fc.property(fc.oneof(noise, fc.string({ unit: 'binary' })), (text) => {
        if (!isDice(text)) return void expect(() => parseDice(text)).toThrow(InputError)
        const { min, max } = diceRange(text)
        const total = rollTotal(text, seeded(text))
        expect(Number.isSafeInteger(total) && total >= min && total <= max).toBe(true)
        rolled++
      }),
      { numRuns: 5000 },
    )
    expect(rolled).toBeGreaterThan(100)
  })
})

describe('distribution', () => {
  it('agrees with counting every way the dice can fall', () => {
    fc.assert(
      fc.property(terms, (parts) => {
        const totals = everyTotal(parts)
        const chances = distribution(written(parts))
        expect(chances.map(({ total }) => total)).toEqual([...new Set(totals)].sort((a, b) => a - b))
        for (const { total, chance } of chances)
          expect(chance).toBeCloseTo(totals.filter((each) => each === total).length / totals.length, 12)
      }),
    )
  })

  it('keeps the far tails of many dice', () => {
    const chances = distribution('100d6')
    expect(chances.at(-1).chance * 6 ** 100).toBeCloseTo(1, 9)
    expect((chances[1].chance * 6 ** 100) / 100).toBeCloseTo(1, 9)
    expect(chances.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9)
  })
})

describe('rolling', () => {
  it('adds the faces, with subtracted dice negative', () => {
    expect(rollDice('1d8-1d6+2', { int: (_, max) => max })).toEqual({ faces: [8, -6], total: 4 })
  })

  it('repeats for a seed and differs between seeds', () => {
    const faces = (seed) => rollDice('20d20', seeded(seed)).faces
    expect(faces('fen')).toEqual(faces('fen'))
    expect(faces('fen')).not.toEqual(faces('fem'))
  })

  it('is fair on the first roll of consecutive seeds', () => {
    const counts = Array(20).fill(0)
    for (let seed = 0; seed < 4000; seed++) counts[rollTotal('1d20', seeded(seed)) - 1]++
    const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)
    // The 99.9th percentile with 19 degrees of freedom.
    expect(chiSquared).toBeLessThan(43.82)
  })

  it('picks different items, and no more than there are', () => {
    expect(someOf(seeded(1), [1, 2, 3], 9).sort()).toEqual([1, 2, 3])
    expect(someOf(seeded(1), [1, 2, 3], -1)).toEqual([])
    expect(() => oneOf(seeded(1), [])).toThrow('nothing to choose from')
  })
})

describe('dice in prose', () => {
  it.each([
    ['2 × claw (1d4), 1 × bite (1D8+1).', ['1d4', '1D8+1']],
    ['Deals 1d8+1d6-1, or 1d10 + 11 at night', ['1d8+1d6-1', '1d10 + 11']],
    ['Roll d20 + 2 × level, then 1d6 - 10 ft away', ['d20', '1d6']],
    ['Saves D12 W13; the word d6x; a mod20; 999999d6', []],
  ])('finds them in “%s”', (text, expected) => {
    const parts = splitAtDice(text)
    expect(parts.filter(({ dice }) => dice).map((part) => part.text)).toEqual(expected)
    expect(parts.map((part) => part.text).join('')).toBe(text)
  })
})
