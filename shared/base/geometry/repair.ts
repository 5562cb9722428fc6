import Flatbush from 'flatbush'
import { union } from 'polyclip-ts'
import type { Point, Polygons, Shape } from './schema'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { boundsOfPoints, eachEdge, signedArea, turn, type Ring } from './shapes'

type Edge = [Point, Point]

const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1]

/** Drops repeated corners, the closing one included. */
const openRing = (ring: Ring): Ring =>
  ring.filter((corner, index) => !same(corner, ring[(index + 1) % ring.length] as Point))

/** Whether two edges meet. Their bounds must overlap, which settles the case of two along one line. */
const meet = ([a, b]: Edge, [c, d]: Edge): boolean =>
  turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0

/** How often edges that are not neighbours cross or touch. */
function countTangles(polygons: Polygons): number {
  const edges: Edge[] = []
  for (const ring of polygons.flat()) eachEdge(ring, (from, to) => edges.push([from, to]))
  const index = new Flatbush(edges.length)
  for (const edge of edges) index.add(...boundsOfPoints(edge))
  index.finish()

  let tangles = 0
  let compared = 0
  edges.forEach((edge, at) => {
    for (const found of index.search(...boundsOfPoints(edge))) {
      const other = edges[found] as Edge
      if (found > at && edge[0] !== other[1] && edge[1] !== other[0] && meet(edge, other)) tangles++
      compared++
    }
    if (tangles > LIMITS.zoneTangles || compared > LIMITS.zoneEdgePairs)
      throw new InputError('The outline is too tangled to repair.')
  })
  return tangles
}

const withoutSlivers = (polygons: Polygons): Polygons =>
  polygons
    .map((rings) => rings.map(openRing))
    .filter(([outer]) => outer && outer.length >= 3)
    .map((rings) => rings.filter((ring) => ring.length >= 3))

/**
 * A zone's shape from rings as drawn or imported, closed or not. An outline that crosses itself is
 * `repaired` into the areas it encloses, so a bow tie becomes two triangles.
 */
export function polygonShape(outline: Polygons): { shape: Shape; repaired: boolean } {
  const drawn = withoutSlivers(outline)
  if (drawn.flat(2).length > LIMITS.zoneCorners)
    throw new InputError(`The outline has over ${LIMITS.zoneCorners} corners.`)
  const repaired = drawn.length > 0 && countTangles(drawn) > 0
  const polygons = (repaired ? withoutSlivers(union(drawn)) : drawn).filter(
    ([outer]) => signedArea(outer as Ring) !== 0,
  )
  if (polygons.length === 0)
    throw new InputError('The outline encloses no area: it needs three corners that are not in a line.')
  return { shape: { kind: 'polygon', polygons }, repaired }
}
