import fc from 'fast-check'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { json } from './json'

it('takes and gives just what Zod’s own schema for JSON does', () => {
  const anything = fc.anything({ withDate: true, withMap: true, withSparseArray: true, withBigInt: true })
  fc.assert(
    fc.property(fc.oneof(anything, fc.jsonValue()), (value) => {
      const [ours, theirs] = [json.safeParse(value), z.json().safeParse(value)]
      expect([ours.success, ours.data]).toEqual([theirs.success, theirs.data])
    }),
    { numRuns: 500 },
  )
})

it('copies what it is given', () => {
  const given = { powers: [{ name: 'Chill' }] }
  const parsed = json.parse(given)
  given.powers[0].name = 'Changed'
  expect(parsed).toEqual({ powers: [{ name: 'Chill' }] })
})
