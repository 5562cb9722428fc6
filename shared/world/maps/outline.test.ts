import fc from 'fast-check'
import { expect, it } from 'vitest'
import { groupBy } from '@shared/base/group-by'
import { outlineRows } from '.'

const parents = { Fen: null, Sídhe: 'Well 2', Town: null, 'Well 2': 'Fen', 'Well 10': 'Fen' }
const tree = groupBy(
  Object.keys(parents).map((name) => ({ id: name, name })),
  ({ id }) => parents[id],
)
const lines = (closed, filter) =>
  outlineRows(tree, new Set(closed), filter).map(({ item, depth }) => '-'.repeat(depth) + item.name)

it('lists each place under its parent, unless that is closed', () => {
  expect(lines([])).toEqual(['Fen', '-Well 2', '--Sídhe', '-Well 10', 'Town'])
  expect(lines(['Fen'])).toEqual(['Fen', 'Town'])
})

it('shows the way down to a match, even through closed places', () => {
  expect(lines(['Fen'], 'sidhe')).toEqual(['Fen', '-Well 2', '--Sídhe'])
})

it('keeps exactly the matches and their ancestors, in any tree', () =>
  fc.assert(
    fc.property(
      fc.array(fc.record({ parent: fc.nat(), matches: fc.boolean() }), { size: 'medium' }),
      (nodes) => {
        const parentOf = (index) => (nodes[index].parent % (index + 1)) - 1
        const expected = new Set()
        nodes.forEach(({ matches }, start) => {
          for (let index = start; matches && index >= 0; index = parentOf(index)) expected.add(`${index}`)
        })
        const items = nodes.map(({ matches }, index) => ({ id: `${index}`, name: matches ? 'Well' : 'Fen' }))
        const children = groupBy(items, ({ id }) => (parentOf(+id) < 0 ? null : `${parentOf(+id)}`))
        expect(new Set(outlineRows(children, new Set(), 'well').map(({ item }) => item.id))).toEqual(expected)
      },
    ),
  ))
