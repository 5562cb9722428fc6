import fc from 'fast-check'
import { expect, it } from 'vitest'
import { nameOrder } from './name-order'
import { byName } from './text'

const tableOf = (names) => new Map(Object.entries(names).map(([id, name]) => [id, { id, name }]))

it('gives the current records in the order of a full sort, whatever came before', () => {
  const names = fc.dictionary(
    fc.constantFrom(...'abcdefgh'),
    fc.constantFrom('Fen', 'Well 2', 'Well 10', 'Él'),
  )
  fc.assert(
    fc.property(fc.array(names), (versions) => {
      const list = nameOrder()
      for (const table of versions.map(tableOf)) {
        const listed = list(table)
        expect(listed.map(({ name }) => name)).toEqual(
          [...table.values()].sort(byName).map(({ name }) => name),
        )
        expect(new Set(listed).size).toBe(table.size)
        for (const record of listed) expect(record).toBe(table.get(record.id))
      }
    }),
  )
})

it('leaves an edited namesake in its place, and puts a new one last', () => {
  const list = nameOrder()
  const table = tableOf({ a: 'Wisp', b: 'Wisp' })
  list(table)
  const next = new Map([...table, ...tableOf({ a: 'Wisp', c: 'Wisp' })])
  expect(list(next).map(({ id }) => id)).toEqual(['a', 'b', 'c'])
})
