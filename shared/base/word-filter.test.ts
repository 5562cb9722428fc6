import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { wordFilter } from './word-filter'

it('finds what a fresh search would, whatever was typed before', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 5 })
  fc.assert(
    fc.property(fc.array(text), fc.array(text), (items, queries) => {
      const find = wordFilter(items, (item) => item)
      for (const query of queries)
        expect(find(query)).toEqual(
          items.filter((item) => query.split(' ').every((word) => item.includes(word))),
        )
    }),
    { seed: 1, numRuns: 500 },
  )
})

it('reads nothing for a blank, each text only once, and keeps a list that is unchanged', () => {
  const textOf = vi.fn((item) => item)
  const find = wordFilter(['mill', 'well', 'sidhe mill'], textOf)
  expect(find(' ')).toHaveLength(3)
  expect(textOf).not.toHaveBeenCalled()
  const mills = find('M')
  expect(find('Mi')).toBe(mills)
  expect(find('Mi Sí')).toEqual(['sidhe mill'])
  expect(find('w')).toEqual(['well'])
  expect(textOf).toHaveBeenCalledTimes(3)
})
