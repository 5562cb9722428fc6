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

/** The first of a location's lineage to pass a test. */
export function innermost(
  { locations }: Places,
  id: Id | null,
  test: (location: Location) => unknown,
): Location | undefined {
  let next = id === null ? undefined : locations.get(id)
  while (next && !test(next)) next = next.parentId === null ? undefined : locations.get(next.parentId)
  return next
}

export const isWithin = (places: Places, id: Id | null, outerId: Id): boolean =>
  innermost(places, id, (location) => location.id === outerId) !== undefined

/** Where a location shows on a map: its own pin, else its nearest ancestor's. */
export const nearestPin = (places: Places, id: Id | null, mapId?: Id): Pin | null =>
  innermost(places, id, ({ pin }) => pin && (mapId === undefined || pin.mapId === mapId))?.pin ?? null
