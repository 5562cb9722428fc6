import type { Id } from './records/fields'
import type { Location, Pin } from './records/location'
import type { Campaign } from './tables'

/** What decides where a place is. A whole campaign will do. */
export type Places = { readonly [T in 'locations' | 'maps']: Pick<Campaign[T], 'get'> }

/** The location whose inside a pin's map shows. */
export const openerOf = ({ maps }: Places, pin: Pin | null): Id | null =>
  (pin && maps.get(pin.mapId)?.locationId) ?? null

/**
 * A location followed by the places around it, innermost first: the one answer to what a place is within.
 * One with no parent lies within the location that opens its map. Stored maps may lead round in a loop.
 */
export function placesOutward(places: Places, id: Id | null): Location[] {
  const line: Location[] = []
  for (let nextId = id; nextId !== null;) {
    const next = places.locations.get(nextId)
    if (!next || line.includes(next)) break
    line.push(next)
    nextId = next.parentId ?? openerOf(places, next.pin)
  }
  return line
}

export const isWithin = (places: Places, id: Id | null, outerId: Id): boolean =>
  placesOutward(places, id).some((location) => location.id === outerId)

/** The place that a location is directly inside. A loop is cut where it passes through a map, leaving a tree. */
export function outerIdOf(
  places: Places,
  { id, parentId, pin }: Pick<Location, 'id' | 'parentId' | 'pin'>,
): Id | null {
  if (parentId !== null) return parentId
  const openerId = openerOf(places, pin)
  return isWithin(places, openerId, id) ? null : openerId
}

/** Where a location shows on a map: its own pin, else that of the nearest place around it. */
export const nearestPin = (places: Places, id: Id | null, mapId?: Id): Pin | null =>
  placesOutward(places, id).find(({ pin }) => pin && (mapId === undefined || pin.mapId === mapId))?.pin ??
  null
