import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseNote } from './markdown'
import { FULL_PROOF } from '@shared/testing/proof'
import { secretRanges, splitAtSecrets, withoutSecrets } from '@shared/base/secrets'
import { MARKS } from '@shared/base/secrets/testing/secret-forms'

const anyText = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...MARKS) }, fc.string({ unit: 'binary' })), {
    maxLength: 40,
    size: 'max',
  })
  .map((pieces) => pieces.join(''))

test(
  'any text divides into open and secret parts, and what %% hides stays hidden',
  () =>
    fc.assert(
      fc.property(anyText, (text) => {
        const ranges = secretRanges(text)
        const edges = [0, ...ranges.flatMap(({ from, to }) => [from, to]), text.length]
        expect(edges).toEqual(edges.toSorted((a, b) => a - b))
        const open = ranges.reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text)
        expect(withoutSecrets(text)).toBe(open.trim())
        for (const { 0: part, index } of text.matchAll(/%%[^]*?(?:%%|$)/g))
          expect(ranges.some(({ from, to }) => from <= index && index + part.length <= to)).toBe(true)
        expect(parseNote(text)).toBeInstanceOf(Array)
      }),
      { numRuns: FULL_PROOF ? 100_000 : 1000 },
    ),
  FULL_PROOF ? 600_000 : 30_000,
)

// At this length, time that grew with the square of the text would run past the test's limit.
test.each(MARKS)(
  'a long run of %j is read to its end',
  (mark) => {
    const text = `${mark.repeat((FULL_PROOF ? 500_000 : 150_000) / mark.length)}\n\nEND`
    expect(splitAtSecrets(text).at(-1).text).toContain('END')
  },
  30_000,
)
