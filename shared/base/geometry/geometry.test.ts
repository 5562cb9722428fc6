import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { area, bounds, contains, distanceToOutline, polygonShape, toPolygons, translate } from '.'

const ring = (...xy) => xy.flatMap((x, index) => (index % 2 ? [] : [[x, xy[index + 1]]]))
const square = (low, high) => ring(low, low, high, low, high, high, low, high)
const polygon = (...rings) => ({ kind: 'polygon', polygons: [rings] })
const frame = polygon(square(0, 10), square(4, 6))
const circle = { kind: 'circle', center: [1, 2], radius: 5 }

describe('contains', () => {
  it.each([
    ['inside', [2, 2], true],
    ['on an edge', [10, 5], true],
    ['on a corner', [0, 10], true],
    ['in a hole', [5, 5], false],
    ['on the edge of a hole', [4, 5], true],
    ['outside', [10.001, 5], false],
    ['in line with an edge, beyond its end', [-1, 10], false],
  ])('a point %s', (_, point, inside) => expect(contains(frame, point)).toBe(inside))

  it('counts a slanted edge and a rim despite rounding', () => {
    expect(contains(polygon(ring(0, 0, 0.3, 0, 0, 0.3)), [0.1, 0.2])).toBe(true)
    expect(contains({ kind: 'circle', center: [0.1, 0], radius: 0.3 }, [0.4, 0])).toBe(true)
    expect(contains(circle, [4, 6.001])).toBe(false)
  })

  it('agrees with the inequalities of a diamond, either way round', () => {
    const diamond = ring(5, 0, 0, 5, -5, 0, 0, -5)
    const coordinate = fc.integer({ min: -6, max: 6 })
    fc.assert(
      fc.property(coordinate, coordinate, fc.boolean(), (x, y, reverse) => {
        const shape = polygon(reverse ? diamond.toReversed() : diamond)
        expect(contains(shape, [x, y])).toBe(Math.abs(x) + Math.abs(y) <= 5)
      }),
      { numRuns: 500 },
    )
  })
})

it('measures, encloses and moves shapes', () => {
  expect(area(frame)).toBe(96)
  expect(area(circle)).toBeCloseTo(78.54, 2)
  expect(area({ kind: 'polygon', polygons: toPolygons(circle) })).toBeCloseTo(78.41, 2)
  expect(bounds(circle).map(Math.round)).toEqual([-4, -3, 6, 7])
  expect(bounds(translate(frame, [1, 2])).map(Math.round)).toEqual([1, 2, 11, 12])
})

it('finds the distance to the nearest edge, corner or rim', () => {
  expect([distanceToOutline(frame, [1, 5]), distanceToOutline(frame, [3.5, 5])]).toEqual([1, 0.5])
  expect([distanceToOutline(frame, [13, 14]), distanceToOutline(circle, [1, 3])]).toEqual([5, 4])
})

describe('polygonShape', () => {
  it('keeps a sound outline as drawn, less its repeated corners', () => {
    expect(polygonShape([[[...square(0, 10), [0, 0]], square(4, 6)]])).toEqual({
      shape: frame,
      repaired: false,
    })
  })

  it.each([
    ['between corners', ring(0, 0, 10, 10, 10, 0, 0, 10)],
    ['at a corner', ring(0, 0, 5, 5, 10, 10, 10, 0, 5, 5, 0, 10)],
  ])('splits a bow tie that crosses %s into two triangles', (_, bowTie) => {
    const { shape, repaired } = polygonShape([[bowTie]])
    expect([repaired, shape.polygons.length, area(shape)]).toEqual([true, 2, 50])
    expect([contains(shape, [1, 5]), contains(shape, [5, 1])]).toEqual([true, false])
  })

  it('fills the middle of a five-pointed star', () => {
    const { shape } = polygonShape([[ring(0, 10, 6, -8, -10, 3, 10, 3, -6, -8)]])
    expect(contains(shape, [0, 0])).toBe(true)
  })

  it.each([[ring(0, 0, 1, 1, 0, 0)], [ring(0, 0, 1, 1, 2, 2)], [ring(0, 0, 1, 1, 2, 2, 3, 3)]])(
    'refuses an outline with no area',
    (line) => expect(() => polygonShape([[line]])).toThrow(/encloses no area/),
  )

  it('refuses a hopeless scribble', () => {
    const scribble = Array.from({ length: 5000 }, (_, step) => [Math.cos(step * 3), Math.sin(step * 3)])
    expect(() => polygonShape([[scribble]])).toThrow(/too tangled/)
  })
})
