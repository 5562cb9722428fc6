import { expect, test } from 'vitest'
import { addCornerAfter, handlesOf, moveHandle, withoutCorner } from './handles'
import { polygonShape } from './repair'
import { area } from './shapes'

test('moving a corner leaves the others where they were', () => {
  // prettier-ignore
  const { shape } = polygonShape([[[[0, 0], [4, 0], [4, 4], [0, 4]]]])
  const moved = moveHandle(shape, [4, 4], [8, 4])
  expect(handlesOf(moved).map(String).sort()).toEqual(['0,0', '0,4', '4,0', '8,4'])
  expect(area(moved)).toBe(24)
})

test('a corner is added halfway to the next, round the end of the ring too, and can be removed', () => {
  // prettier-ignore
  const { shape } = polygonShape([[[[0, 0], [4, 0], [4, 4], [0, 4]]]])
  const stored = polygonShape(addCornerAfter(shape, [0, 4]).polygons)
  expect(handlesOf(stored.shape).map(String)).toEqual(['0,0', '4,0', '4,4', '0,4', '0,2'])
  expect(stored.repaired).toBe(false)
  expect(area(withoutCorner(shape, [4, 4]))).toBe(8)
})

test('a circle is moved by its centre and sized by its rim', () => {
  const circle = { kind: 'circle', center: [1, 1], radius: 2 }
  const [centre, rim] = handlesOf(circle)
  expect(moveHandle(circle, centre, [5, 6])).toEqual({ ...circle, center: [5, 6] })
  expect(moveHandle(circle, rim, [4, 5])).toEqual({ ...circle, radius: 5 })
})
