import type { Point, Shape } from '../campaign'
import { distance } from './shapes'

/** The points that reshape a shape: a polygon's corners, or a circle's centre and a point on its rim. */
export const handlesOf = (shape: Shape): Point[] =>
  shape.kind === 'circle'
    ? [shape.center, [shape.center[0] + shape.radius, shape.center[1]]]
    : shape.polygons.flat(2)

/** The shape with the handle at `from` moved to `to`. */
export function moveHandle(shape: Shape, from: Point, to: Point): Shape {
  const isMoved = (point: Point): boolean => distance(point, from) === 0
  if (shape.kind === 'circle')
    return isMoved(shape.center) ? { ...shape, center: to } : { ...shape, radius: distance(shape.center, to) }
  const polygons = shape.polygons.map((rings) =>
    rings.map((ring) => ring.map((corner) => (isMoved(corner) ? to : corner))),
  )
  return { ...shape, polygons }
}
