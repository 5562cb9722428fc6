import { clamp, sortBy, sumBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import { cellArea, cellAt, centreOf, cornersOf, ringsAround } from './lattice'
import { countCells, runHolding, type Cell } from './runs'
import type { CellShape, Point, Polygons, Shape } from './schema'

export type Ring = Point[]
export type Bounds = [minX: number, minY: number, maxX: number, maxY: number]

/** Absorbs rounding, so that a point snapped to a slanted edge or a rim still lies on it. */
const EDGE_TOLERANCE = 1e-9
const CIRCLE_CORNERS = 64

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

/** Visits each edge of a ring, the closing one included. */
export function eachEdge(ring: Ring, visit: (from: Point, to: Point) => void): void {
  let from = ring.at(-1) as Point
  for (const to of ring) {
    visit(from, to)
    from = to
  }
}

/** Twice the area of the triangle; positive when `c` lies left of the line from `a` to `b`. */
export const turn = (a: Point, b: Point, c: Point): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

function placeInRing(ring: Ring, point: Point): 'inside' | 'edge' | 'outside' {
  const [x, y] = point
  let inside = false
  let a = ring.at(-1) as Point
  for (const b of ring) {
    if (y >= Math.min(a[1], b[1]) - EDGE_TOLERANCE && y <= Math.max(a[1], b[1]) + EDGE_TOLERANCE) {
      const side = turn(a, b, point)
      const beside = x >= Math.min(a[0], b[0]) - EDGE_TOLERANCE && x <= Math.max(a[0], b[0]) + EDGE_TOLERANCE
      if (beside && Math.abs(side) <= EDGE_TOLERANCE * distance(a, b)) return 'edge'
      if (a[1] > y !== b[1] > y && side > 0 === b[1] > a[1]) inside = !inside
    }
    a = b
  }
  return inside ? 'inside' : 'outside'
}

/**
 * A point on an edge (a hole's edge too) is inside; one in a hole is not. Turf allows for no rounding, and so puts
 * half of the points snapped to a slanted edge outside.
 */
export function contains(shape: Shape, point: Point): boolean {
  if (shape.kind === 'circle') return distance(shape.center, point) <= shape.radius + EDGE_TOLERANCE
  if (shape.kind === 'cells') return runHolding(shape.runs, cellAt(shape.lattice, point)) !== undefined
  return shape.polygons.some((rings) =>
    rings.every((ring, index) => placeInRing(ring, point) !== (index === 0 ? 'outside' : 'inside')),
  )
}

export function distanceToEdge(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1)
  const share = clamp(along, 0, 1)
  return distance(point, [from[0] + share * dx, from[1] + share * dy])
}

export function distanceToOutline(shape: Shape, point: Point): number {
  if (shape.kind === 'circle') return Math.abs(distance(shape.center, point) - shape.radius)
  let least = Infinity
  for (const ring of toPolygons(shape).flat())
    eachEdge(ring, (from, to) => (least = Math.min(least, distanceToEdge(point, from, to))))
  return least
}

/** The area is positive when the ring runs anticlockwise. */
export function signedArea(ring: Ring): number {
  // Measured from a corner, since far from the origin the products would swamp a small area.
  const origin = ring[0] as Point
  let twice = 0
  eachEdge(ring, (from, to) => (twice += turn(origin, from, to)))
  return twice / 2
}

export function area(shape: Shape): number {
  if (shape.kind === 'circle') return Math.PI * shape.radius ** 2
  if (shape.kind === 'cells') return countCells(shape.runs) * cellArea(shape.lattice)
  return sumBy(shape.polygons, (rings) =>
    sumBy(rings, (ring, index) => Math.abs(signedArea(ring)) * (index === 0 ? 1 : -1)),
  )
}

const noBounds = (): Bounds => [Infinity, Infinity, -Infinity, -Infinity]

/** Stretches a box to hold a point, and `margin` around it. */
function stretch(box: Bounds, point: Point, margin = 0): void {
  box[0] = Math.min(box[0], point[0] - margin)
  box[1] = Math.min(box[1], point[1] - margin)
  box[2] = Math.max(box[2], point[0] + margin)
  box[3] = Math.max(box[3], point[1] + margin)
}

export function boundsOfPoints(points: Iterable<Point>): Bounds {
  const box = noBounds()
  for (const point of points) stretch(box, point)
  return box
}

/** The corners of the cells that lie furthest each way, which cost far less to find than the outline. */
function outermostCorners({ lattice, runs }: CellShape): Point[] {
  // A row of flat hexes zigzags, so the last but one may lie furthest.
  const cells = runs.flatMap(([row, first, last]) =>
    [first, first + 1, last - 1, last].map((column): Cell => [clamp(column, first, last), row]),
  )
  const centres = cells.map((cell) => centreOf(lattice, cell))
  return boundsOfPoints(centres).flatMap((edge, side) =>
    cornersOf(lattice, cells[centres.findIndex((centre) => centre[side % 2] === edge)] as Cell),
  )
}

/** Encloses every point that the shape `contains`, so it is safe for a spatial index. */
export function bounds(shape: Shape): Bounds {
  const box = noBounds()
  if (shape.kind === 'circle') stretch(box, shape.center, shape.radius + EDGE_TOLERANCE)
  else
    for (const rings of shape.kind === 'cells' ? [[outermostCorners(shape)]] : shape.polygons)
      for (const ring of rings) for (const corner of ring) stretch(box, corner, EDGE_TOLERANCE)
  return box
}

/** A circle's corners run anticlockwise from due east. */
const circleRing = ([x, y]: Point, radius: number): Ring =>
  Array.from({ length: CIRCLE_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_CORNERS
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
  })

const outlineOf = byIdentity(({ lattice, runs }: CellShape): Polygons =>
  ringsAround(lattice, runs).map((rings) => sortBy(rings, [(ring) => -signedArea(ring)])),
)

export function toPolygons(shape: Shape): Polygons {
  if (shape.kind === 'circle') return [[circleRing(shape.center, shape.radius)]]
  return shape.kind === 'cells' ? outlineOf(shape) : shape.polygons
}

/** Repeats the first corner at the end, as GeoJSON and OpenLayers want. */
export const closeRing = (ring: Ring): Ring => [...ring, ring[0] as Point]

export function translate(shape: Shape, [dx, dy]: Point): Shape {
  const move = ([x, y]: Point): Point => [x + dx, y + dy]
  if (shape.kind === 'cells')
    return { ...shape, lattice: { ...shape.lattice, origin: move(shape.lattice.origin) } }
  return shape.kind === 'circle'
    ? { ...shape, center: move(shape.center) }
    : { ...shape, polygons: shape.polygons.map((rings) => rings.map((ring) => ring.map(move))) }
}
