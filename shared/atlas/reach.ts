import type { Being, Campaign, CampaignMap, Point } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import type { Rules } from '@shared/rules'
import { sheetsOf } from '@shared/systems'
import type { Side } from '@shared/world/veil'
import { markerOf, showsOn } from '@shared/world/maps'

export interface Reach {
  label: string
  metres: number
}

/** A being's reach laid on a map, with its radius in map units. */
export interface ReachCircle extends Reach {
  being: Being
  center: Point
  radius: number
}

const reachByRules = byIdentity((rules: Rules) =>
  byIdentity((being: Being): Reach[] =>
    sheetsOf(being, rules)
      .flatMap(
        ({ system, sheet }) => ('role' in being ? system.mortal : system.spirit).reach?.(sheet, rules) ?? [],
      )
      .sort((a, b) => a.metres - b.metres),
  ),
)

/** The distances that the rules give a spirit or an animist, shortest first. */
export const reachOf = (being: Being, rules: Rules): Reach[] => reachByRules(rules)(being)

/** Nothing can be drawn to scale on a map that has none. */
export function reachCircles(
  campaign: Campaign,
  beings: Iterable<Being>,
  map: CampaignMap,
  side: Side,
  rules: Rules,
): ReachCircle[] {
  const { scale } = map
  if (!scale) return []
  return [...beings].flatMap((being) => {
    const center = markerOf(campaign, being.locationId, map, side)?.at
    if (!center || being.ended || ('face' in being && !showsOn(being, map, side))) return []
    return reachOf(being, rules).map((reach) => ({
      ...reach,
      being,
      center,
      radius: reach.metres / scale.metresPerUnit,
    }))
  })
}
