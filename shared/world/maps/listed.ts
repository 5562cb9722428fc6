import { outerIdOf, placesOutward, type CampaignMap, type Id, type Places } from '@shared/campaign'
import type { Place } from './steady-places'

/**
 * Whether a place is listed beside a map. One with no pin goes with the nearest place around it that has a pin
 * or this map. One that lies nowhere yet is listed beside every map that is not a place's own, to be pinned.
 */
export function isListedOn(places: Places, place: Place, map: CampaignMap): boolean {
  if (place.pin) return place.pin.mapId === map.id
  const anchor = placesOutward(places, place.id).find(({ id, pin }) => pin || id === map.locationId)
  return anchor ? anchor.id === map.locationId || anchor.pin?.mapId === map.id : !map.locationId
}

/** The place under which another stands in a list that holds only some; null at the top. */
export function listedOuterId(places: Places, place: Place, listed: ReadonlySet<Id>): Id | null {
  const outerId = outerIdOf(places, place)
  return outerId !== null && listed.has(outerId) ? outerId : null
}
