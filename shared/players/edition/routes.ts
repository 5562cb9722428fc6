import type { Campaign, CampaignMap, Route } from '@shared/campaign'
import { distance, ruled } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { isClear, isFogged } from '@shared/world/fog'
import { routesOn } from '@shared/world/maps'
import { courseOf, type Side } from '@shared/world/veil'

/** A line is tried against the fog at so many points to the map's diagonal, or to its own length if that is more. */
const SAMPLES = 400

/** Whether all of a line is clear of fog: its points, and the way between them. */
export function isInSight(route: Route, { revealed, fog, width, height }: CampaignMap): boolean {
  if (!revealed || isClear(fog)) return revealed
  const { length, at } = ruled(courseOf(route))
  const step = Math.max(distance([0, 0], [width, height]), length / 10) / SAMPLES
  for (let along = 0; along < length; along += step) if (isFogged(fog, at(along))) return false
  return !route.path.some((point) => isFogged(fog, point))
}

const bare = byIdentity((routes: Route[]): Route[] =>
  routes.filter(({ revealed }) => revealed).map((route) => ({ ...route, name: '', shift: 0 })),
)

/** The revealed lines of a face, with no names. They are painted under the fog, so a road can run into the mist. */
export const revealedRoutes = (routes: Campaign['routes'], map: CampaignMap, side: Side): Route[] =>
  bare(routesOn(routes, map, side))
