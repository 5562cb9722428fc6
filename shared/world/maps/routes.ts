import { minBy } from 'es-toolkit'
import type { Campaign, CampaignMap, Point, Route } from '@shared/campaign'
import { distanceToPath, type Bounds } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { courseOf, indexRoutes } from '@shared/world/veil'
import type { Band } from './spans'
import { byFace, showsOn } from './contents'
import { widen } from './frame'

/** The lines and labels on one face of a map. */
export const routesOn = byFace((routes: Campaign['routes'], map: CampaignMap, side): Route[] =>
  [...routes.values()].filter((route) => route.mapId === map.id && showsOn(route, map, side)),
)

const indexOf = byIdentity((routes: Route[]) => indexRoutes(routes))

/** Those of a face's lines that may pass through a box. */
export const routesWithin = (routes: Route[], box: Bounds): Route[] => [
  ...new Set(indexOf(routes)(box).map(({ route }) => route)),
]

/** The line that passes nearest a point, if any comes within `tolerance`. A label's line is not seen, so is not found. */
export function routeAt(routes: Route[], at: Point, tolerance: number): Route | undefined {
  const near = indexOf(routes)(widen([...at, ...at], tolerance)).filter(({ route }) => route.kind !== 'label')
  const nearest = minBy(near, ({ points }) => distanceToPath(at, points))
  return nearest && distanceToPath(at, nearest.points) <= tolerance ? nearest.route : undefined
}

/** The ground on which these lines shift the Veil. */
export const bandsOf = (routes: Route[]): Band[] =>
  routes
    .filter(({ shift }) => shift !== 0)
    .map((route) => ({ kind: 'band', path: courseOf(route), radius: route.width / 2 }))
