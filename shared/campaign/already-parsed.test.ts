import { expect, it } from 'vitest'
import { z } from 'zod'
import { fullCampaign } from '@shared/testing/laws'
import { TABLES, toDocument } from '.'
import { isAlreadyParsed } from './already-parsed'

const ODD_VALUES = [
  ...[
    undefined,
    null,
    true,
    '',
    ' ',
    'word',
    'x'.repeat(1000),
    -1,
    0.5,
    1e300,
    NaN,
    [],
    [7],
    {},
    new Date(0),
  ],
  JSON.parse('{"__proto__": 1}'),
]

/** The value with one part changed, added, dropped or moved, in every way. */
function* variantsOf(value) {
  yield* ODD_VALUES
  if (Array.isArray(value)) {
    yield* [value.slice(1), [...value, value[0]]]
    if (value.length > 0) for (const item of variantsOf(value[0])) yield value.with(0, item)
  } else if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value)
    yield* [{ ...value, stray: 1 }, Object.fromEntries(entries.toReversed())]
    for (const [at, [key, part]] of entries.entries()) {
      yield Object.fromEntries(entries.toSpliced(at, 1))
      for (const changed of variantsOf(part)) yield { ...value, [key]: changed }
    }
  }
}

it.each(Object.entries(toDocument(fullCampaign())))(
  'passes stored %s, and no variant of one that Zod would refuse or change',
  (table, records) => {
    const { schema } = TABLES[table]
    const stored = JSON.parse(JSON.stringify(records))
    expect(stored.filter((record) => !isAlreadyParsed(schema, record))).toEqual([])
    const wronglyPassed = [...variantsOf(stored[0]), ...variantsOf(stored.at(-1))].filter(
      (variant) =>
        isAlreadyParsed(schema, variant) &&
        JSON.stringify(schema.safeParse(variant).data) !== JSON.stringify(variant),
    )
    expect(wronglyPassed).toEqual([])
  },
)

it.each([
  ['a trimmed text', z.string().trim(), ' a'],
  ['a fraction for a whole number', z.int(), 1.5],
  ['a text of the wrong format', z.url(), 'fen'],
  ['a refused object', z.object({ a: z.number() }).refine(({ a }) => a > 1), { a: 1 }],
  ['a default inside an optional field', z.object({ a: z.number().default(1).optional() }), {}],
  ['a value that is transformed', z.string().transform(Number), '1'],
  ['a list with a hole', z.array(z.number()), Array(1)],
])('leaves %s to Zod', (_, schema, value) => {
  expect(isAlreadyParsed(schema, value)).toBe(false)
})
