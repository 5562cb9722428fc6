import fc from 'fast-check'
import { expect, it } from 'vitest'
import { advance, compareLineages } from './lineage'

it('agrees with comparing the whole lists of edits', () => {
  const step = fc.record({
    copy: fc.nat(1),
    action: fc.constantFrom('edit', 'edit', 'restart', 'take other'),
  })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const start = { lineage: [{ writer: 'first', number: 0 }], edits: '' }
      const copies = [0, 1].map((index) => ({ ...start, writer: `w${index}` }))
      steps.forEach(({ copy, action }, index) => {
        const { lineage, edits, writer } = copies[copy]
        if (action === 'edit')
          copies[copy] = { lineage: advance(lineage, writer), edits: `${edits}${index},`, writer }
        else copies[copy] = { ...copies[action === 'restart' ? copy : 1 - copy], writer: `restart${index}` }
      })
      const [a, b] = copies.map(({ edits }) => edits)
      const expected = a === b ? 'same' : a.startsWith(b) ? 'ahead' : b.startsWith(a) ? 'behind' : 'diverged'
      expect(compareLineages(copies[0].lineage, copies[1].lineage)).toBe(expected)
    }),
  )
})

it('stays small, and keeps both copies when one is too old to place', () => {
  const first = [{ writer: 'first', number: 0 }]
  const late = Array.from({ length: 1000 }).reduce(
    (lineage, _, index) => advance(lineage, `w${index}`),
    first,
  )
  expect(late.length).toBeLessThan(210)
  expect(compareLineages(first, late)).toBe('diverged')
})
