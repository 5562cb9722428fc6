import {
  isWithin,
  placesOutward,
  nearestPin,
  type Campaign,
  type Id,
  type Pin,
  type Spirit,
} from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import type { Rules } from '@shared/rules'
import { byName } from '@shared/base/text'
import type { Side } from '@shared/world/veil'
import type { Place } from '@shared/world/maps'
import { reachOf, type Reach } from './reach'

/** A location, or a bare spot on a map. */
export type Whereabouts = { locationId: Id } | Pin

/** Why a spirit counts as here, closest tie first. */
const TIES = ['haunts', 'inside', 'around', 'reach'] as const

export interface Presence {
  spirit: Spirit
  haunt: Place
  /** Its haunt is this very place, a place inside it or one around it; or only its reach extends here. */
  tie: (typeof TIES)[number]
  /** The shortest of its distances that extends here. */
  reach?: Reach
}

/** The spirits whose haunt or reach covers a place, except the destroyed. Without a side, those of both faces. */
export function whoIsHere(
  campaign: Pick<Campaign, 'locations' | 'maps' | 'spirits'>,
  where: Whereabouts,
  rules: Rules,
  side?: Side,
): Presence[] {
  const hereId = 'locationId' in where ? where.locationId : null
  const around = placesOutward(
    campaign,
    'at' in where ? (campaign.maps.get(where.mapId)?.locationId ?? null) : hereId,
  )
  const spots = [...('at' in where ? [where] : []), ...around.flatMap(({ pin }) => pin ?? [])]
  // As for a reading, each map is looked up once, at the innermost pin on it.
  const lookedUp = spots.filter((spot) => spots.find(({ mapId }) => mapId === spot.mapId) === spot)

  function metresTo(haunt: Place): number {
    for (const { mapId, at } of lookedUp) {
      const [pin, scale] = [nearestPin(campaign, haunt.id, mapId), campaign.maps.get(mapId)?.scale]
      if (pin) return scale ? distance(pin.at, at) * scale.metresPerUnit : Infinity
    }
    return Infinity
  }

  function presenceOf(spirit: Spirit): Presence | undefined {
    const haunt = campaign.locations.get(spirit.locationId)
    if (!haunt || spirit.ended || (side && spirit.face !== 'both' && spirit.face !== side)) return undefined
    if (haunt.id === hereId) return { spirit, haunt, tie: 'haunts' }
    if (hereId && isWithin(campaign, haunt.id, hereId)) return { spirit, haunt, tie: 'inside' }
    if (around.includes(haunt)) return { spirit, haunt, tie: 'around' }
    const reaches = reachOf(spirit, rules)
    const away = reaches.length > 0 ? metresTo(haunt) : Infinity
    const reach = Number.isFinite(away) ? reaches.find(({ metres }) => away <= metres) : undefined
    return reach && { spirit, haunt, tie: 'reach', reach }
  }

  return Array.from(campaign.spirits.values(), presenceOf)
    .filter((presence) => presence !== undefined)
    .sort((a, b) => TIES.indexOf(a.tie) - TIES.indexOf(b.tie) || byName(a.spirit, b.spirit))
}
