import type { Point, Shape } from './schema'
import { distance, type Ring } from './shapes'

/** The points that reshape a shape: a polygon's corners, or a circle's centre and a point on its rim. Cells are painted instead. */
export function handlesOf(shape: Shape): Point[] {
  if (shape.kind === 'circle') return [shape.center, [shape.center[0] + shape.radius, shape.center[1]]]
  return shape.kind === 'polygon' ? shape.polygons.flat(2) : []
}

/** Puts other corners, or none, in the place of one. Only a polygon has corners to replace. */
function replaceCorner(shape: Shape, corner: Point, by: (next: Point) => Point[]): Shape {
  if (shape.kind !== 'polygon') return shape
  const replaced = (ring: Ring): Ring =>
    ring.flatMap((each, index) =>
      distance(each, corner) === 0 ? by(ring[(index + 1) % ring.length] as Point) : [each],
    )
  return { ...shape, polygons: shape.polygons.map((rings) => rings.map(replaced)) }
}

/** The shape with the handle at `from` moved to `to`. */
export function moveHandle(shape: Shape, from: Point, to: Point): Shape {
  if (shape.kind !== 'circle') return replaceCorner(shape, from, () => [to])
  return distance(shape.center, from) === 0
    ? { ...shape, center: to }
    : { ...shape, radius: distance(shape.center, to) }
}

/** Adds a corner halfway along the edge that leaves this one. */
export const addCornerAfter = (shape: Shape, corner: Point): Shape =>
  replaceCorner(shape, corner, (next) => [corner, [(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2]])

export const withoutCorner = (shape: Shape, corner: Point): Shape => replaceCorner(shape, corner, () => [])
