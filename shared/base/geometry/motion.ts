import type { Point, Shape } from './schema'

/** A turn about the origin, anticlockwise in radians, and then a slide. It changes no distance. */
export interface Motion {
  angle: number
  by: Point
}

/** Rounding would leave a quarter turn slightly askew, and a pin on a zone's edge beside it. */
const exact = (ratio: number): number => (Math.abs(ratio) < 1e-12 ? 0 : ratio)

export function turned([x, y]: Point, angle: number): Point {
  const [cos, sin] = [exact(Math.cos(angle)), exact(Math.sin(angle))]
  return [x * cos - y * sin, x * sin + y * cos]
}

export function movedPoint(point: Point, { angle, by }: Motion): Point {
  const [x, y] = turned(point, angle)
  return [x + by[0], y + by[1]]
}

export const reversed = ({ angle, by: [x, y] }: Motion): Motion => ({
  angle: -angle,
  by: turned([-x, -y], -angle),
})

/** Moves something that is laid out from an origin, at an angle. */
export const movedAxes = <Axes extends { origin: Point; angle: number }>(
  axes: Axes,
  motion: Motion,
): Axes => ({
  ...axes,
  origin: movedPoint(axes.origin, motion),
  angle: (axes.angle + motion.angle) % (2 * Math.PI),
})

export function movedShape(shape: Shape, motion: Motion): Shape {
  const move = (point: Point): Point => movedPoint(point, motion)
  if (shape.kind === 'circle') return { ...shape, center: move(shape.center) }
  if (shape.kind === 'cells') return { ...shape, lattice: movedAxes(shape.lattice, motion) }
  return { ...shape, polygons: shape.polygons.map((rings) => rings.map((ring) => ring.map(move))) }
}
