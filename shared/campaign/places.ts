import type { Id } from './records/fields'
import type { Location, Pin } from './records/location'
import type { Campaign } from './tables'

type Places = Pick<Campaign, 'locations'>

/** A location followed by its ancestors, innermost first. */
export function lineage({ locations }: Places, id: Id | null): Location[] {
  const line: Location[] = []
  for (let next = locations.get(id ?? ''); next; next = locations.get(next.parentId ?? '')) line.push(next)
  return line
}

export const isWithin = (places: Places, id: Id | null, outerId: Id): boolean =>
  lineage(places, id).some((location) => location.id === outerId)

/** Where a location shows on a map: its own pin, else its nearest ancestor's. */
export const nearestPin = (places: Places, id: Id | null, mapId?: Id): Pin | null =>
  lineage(places, id).find(({ pin }) => pin && (mapId === undefined || pin.mapId === mapId))?.pin ?? null
