import { expect, it } from 'vitest'
import { houseNumbers } from './house-table'
import { DEFAULT_RULES } from './rules'

const table = houseNumbers({
  id: 'odds',
  title: 'Odds',
  about: '',
  values: { old: ['Reworded', 3, 6], added: ['Added since', 5] },
})
const stored = (value) => [{ key: 'old', label: 'As it was worded', value }]

it('keeps the GM’s values in today’s rows, whichever version stored them', () => {
  const house = { odds: [{ key: 'gone', label: 'Dropped since', value: 1 }, ...stored(4)] }
  expect(table.rows({ ...DEFAULT_RULES, house })).toEqual([
    { key: 'old', label: 'Reworded', value: 4 },
    { key: 'added', label: 'Added since', value: 5 },
  ])
})

it('refuses a number that the rules could not use', () => {
  const accepted = [-1, 0, 2.5, 6, 7, 1e300].filter((value) => table.schema.safeParse(stored(value)).success)
  expect(accepted).toEqual([0, 6])
})
