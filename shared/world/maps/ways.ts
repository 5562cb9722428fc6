import { holds } from '@shared/world/calendar'
import {
  nearestPin,
  type Campaign,
  type CampaignMap,
  type Crossing,
  type Draft,
  type Id,
  type Location,
  type Minutes,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'

/** A crossing as seen from one of its ends. */
export interface Way {
  crossing: Crossing
  other: Location
  /** Why it cannot be followed from here at this time, if it cannot. */
  barred: 'one way' | 'closed' | null
}

export const isCrossingOpen = (
  { settings }: Campaign,
  { closed, condition }: Crossing,
  time: Minutes,
): boolean => !closed && holds(settings.calendar, condition, time)

export function waysFrom(campaign: Campaign, id: Id, time: Minutes): Way[] {
  return [...campaign.crossings.values()].flatMap((crossing) => {
    if (crossing.fromId !== id && crossing.toId !== id) return []
    const other = campaign.locations.get(crossing.fromId === id ? crossing.toId : crossing.fromId)
    const closed = isCrossingOpen(campaign, crossing, time) ? null : 'closed'
    return other
      ? { crossing, other, barred: crossing.oneWay && crossing.fromId !== id ? 'one way' : closed }
      : []
  })
}

/** A new crossing leads both ways at all times, so a second one like it would add nothing. */
export function addCrossing(draft: Draft, fromId: Id, toId: Id): void {
  const { campaign } = draft
  const twin = waysFrom(campaign, fromId, campaign.settings.clock).find(
    ({ crossing, other }) => other.id === toId && !crossing.oneWay && !crossing.condition && !crossing.closed,
  )
  if (twin) throw new InputError(`There is already a crossing to “${twin.other.name}”.`)
  draft.put('crossings', { fromId, toId })
}

/** The maps that lead down to this one through their locations, outermost first and ending with itself. */
export function mapTrail(campaign: Campaign, map: CampaignMap): CampaignMap[] {
  const trail: CampaignMap[] = []
  for (let next: CampaignMap | undefined = map; next && !trail.includes(next);) {
    trail.unshift(next)
    next = campaign.maps.get(nearestPin(campaign, next.locationId)?.mapId)
  }
  return trail
}
