import {
  isWithin,
  placesOutward,
  openerOf,
  outerIdOf,
  type Campaign,
  type CampaignMap,
  type Draft,
  type Face,
  type Id,
  type Location,
  type Pin,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'

/** A place that is pinned on a map, although the map lies inside that place. */
const pinnedInsideItself = (campaign: Campaign, mapId: Id): Location | undefined =>
  placesOutward(campaign, campaign.maps.get(mapId)?.locationId ?? null).find(
    ({ pin }) => pin?.mapId === mapId,
  )

/** Refuses a new loop of maps and places. One that the campaign already held does not stop an edit. */
function checkNoNewLoop({ campaign, original }: Draft): void {
  for (const { id, name } of campaign.maps.values()) {
    const place = pinnedInsideItself(campaign, id)
    if (place && !pinnedInsideItself(original, id))
      throw new InputError(`The map “${name}” cannot both lie inside “${place.name}” and carry its pin.`)
  }
}

/** A place pinned on the map of a location lies inside that location. */
export const addLocation = (draft: Draft, name: string, pin: Pin, face: Face): Location =>
  draft.put('locations', { name, pin, face, parentId: openerOf(draft.campaign, pin) })

/** A place keeps its parent, unless it leaves the location that opened its map, or enters another. */
function parentAfterMove(campaign: Campaign, { id, parentId, pin }: Location, next: Pin): Id | null {
  const [from, to] = [openerOf(campaign, pin), openerOf(campaign, next)]
  if (from === to || isWithin(campaign, to, id)) return parentId
  const leaves = from !== null && isWithin(campaign, parentId, from) && !isWithin(campaign, to, from)
  const enters = to !== null && !isWithin(campaign, parentId, to)
  return leaves || enters ? to : parentId
}

export function movePin(draft: Draft, location: Location, pin: Pin): void {
  draft.update('locations', location.id, { pin, parentId: parentAfterMove(draft.campaign, location, pin) })
  checkNoNewLoop(draft)
}

/** The place stays inside whatever it was in. */
export function removePin(draft: Draft, location: Location): void {
  draft.update('locations', location.id, { pin: null, parentId: outerIdOf(draft.campaign, location) })
}

/** With null, a place goes as far out as its pin allows: into the location that opens its map, if any. */
export function nestLocation(draft: Draft, location: Location, parentId: Id | null): void {
  const { campaign } = draft
  const outerId = outerIdOf(campaign, { ...location, parentId })
  const [, outer] = placesOutward(campaign, location.id)
  if (parentId === null && outer?.id === outerId)
    throw new InputError(
      `“${location.name}” is pinned on the map of “${outer.name}”. To take it out, unpin it or pin it on another map.`,
    )
  draft.update('locations', location.id, { parentId: outerId })
  checkNoNewLoop(draft)
}

/** Says which location a map is the inside of. The places directly inside the last one go with the map. */
export function setOpener(draft: Draft, map: CampaignMap, locationId: Id | null): void {
  const { locations } = draft.campaign
  draft.update('maps', map.id, { locationId })
  checkNoNewLoop(draft)
  const { campaign } = draft
  for (const { id, pin, parentId } of locations.values())
    if (pin?.mapId === map.id && (parentId ?? map.locationId) === map.locationId)
      draft.update('locations', id, { parentId: outerIdOf(campaign, { id, pin, parentId: null }) })
}
