import Flatbush from 'flatbush'
import { upperFirst } from 'es-toolkit'
import type { Id, Pin, Point, Route } from '@shared/campaign'
import { boundsOfPoints, curveThrough, distanceToPath, type Bounds } from '@shared/base/geometry'
import { byIdentity, byValue } from '@shared/base/memo'
import type { World } from './world'

/** A line is indexed in runs of so many pieces, since the box around a whole river holds half the map. */
const RUN = 12
/** Absorbs rounding, so that a pin on the edge of a band stays in it when the map is turned. */
const EDGE_TOLERANCE = 1e-9

/** Most roads have no name, and go by their kind. */
export const routeName = ({ name, kind }: Route): string => name.trim() || upperFirst(kind)

/** Where a line runs, for the eye and the Veil alike. Ley lines and borders go straight from point to point. */
export const courseOf = byIdentity(({ kind, path }: Route): Point[] =>
  kind === 'ley line' || kind === 'border' ? path : curveThrough(path),
)

interface Run {
  route: Route
  points: Point[]
}

const runsOf = byIdentity((route: Route): Run[] => {
  const course = courseOf(route)
  return Array.from({ length: Math.max(1, Math.ceil((course.length - 1) / RUN)) }, (_, run) => ({
    route,
    points: course.slice(run * RUN, (run + 1) * RUN + 1),
  }))
})

/** Finds the parts of lines that come into a box, or within their `reach` of it. They keep the lines' order. */
export function indexRoutes(
  routes: Route[],
  reach: (route: Route) => number = () => 0,
): (box: Bounds) => Run[] {
  const runs = routes.flatMap(runsOf)
  if (runs.length === 0) return () => []
  const index = new Flatbush(runs.length)
  for (const { route, points } of runs) {
    const [[left, bottom, right, top], margin] = [boundsOfPoints(points), reach(route)]
    index.add(left - margin, bottom - margin, right + margin, top + margin)
  }
  index.finish()
  return (box) =>
    index
      .search(...box)
      .sort((a, b) => a - b)
      .map((found) => runs[found] as Run)
}

const reachOf = ({ width }: Route): number => width / 2 + EDGE_TOLERANCE

const bandsOn = byIdentity((routes: World['routes']) =>
  byValue(Infinity, (mapId: Id) =>
    indexRoutes(
      [...routes.values()].filter((route) => route.mapId === mapId && route.shift !== 0),
      reachOf,
    ),
  ),
)

/** The lines that shift the Veil at a spot. One that passes twice counts once. */
export function routesOver({ routes }: World, { mapId, at }: Pin): Route[] {
  const near = bandsOn(routes)(mapId)([at[0], at[1], at[0], at[1]])
  if (near.length === 0) return []
  const over = near.filter(({ route, points }) => distanceToPath(at, points) <= reachOf(route))
  return [...new Set(over.map(({ route }) => route))]
}
