import { holds } from '@shared/calendar'
import {
  nearestPin,
  type Campaign,
  type CampaignMap,
  type Crossing,
  type Id,
  type Location,
  type Minutes,
} from '@shared/campaign'

/** A crossing as seen from one of its ends. */
export interface Way {
  crossing: Crossing
  other: Location
  /** Why it cannot be followed from here at this time, if it cannot. */
  barred: 'one way' | 'closed' | null
}

export function waysFrom(campaign: Campaign, id: Id, time: Minutes): Way[] {
  return [...campaign.crossings.values()].flatMap((crossing) => {
    if (crossing.fromId !== id && crossing.toId !== id) return []
    const other = campaign.locations.get(crossing.fromId === id ? crossing.toId : crossing.fromId)
    const closed = holds(campaign.settings.calendar, crossing.condition, time) ? null : 'closed'
    return other
      ? { crossing, other, barred: crossing.oneWay && crossing.fromId !== id ? 'one way' : closed }
      : []
  })
}

/** The maps that lead down to this one through their locations, outermost first and ending with itself. */
export function mapTrail(campaign: Campaign, map: CampaignMap): CampaignMap[] {
  const trail: CampaignMap[] = []
  for (let next: CampaignMap | undefined = map; next && !trail.includes(next);) {
    trail.unshift(next)
    next = campaign.maps.get(nearestPin(campaign, next.locationId)?.mapId ?? '')
  }
  return trail
}
