import type { Id, Pin, Point } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { fingerprint } from '../plan/fingerprint'

/** How the id of a place that only a marker names begins. */
export const MARKER_ID = 'pin-'

export interface MarkedPlace {
  id: Id
  name: string
  pin?: Pin | null
}

/**
 * The markers of a map, each with the id of its place. That follows from its first name, so one whose name is new
 * takes the id of a `known` place that has lost its marker, and has that name or lies at that very spot.
 */
export function withPlaceIds<M extends { name: string; at: Point }>(
  mapId: Id,
  markers: M[],
  known: readonly MarkedPlace[],
): (M & { id: Id })[] {
  const counts = new Map<string, number>()
  const named = markers.map((marker) => {
    counts.set(marker.name, (counts.get(marker.name) ?? 0) + 1)
    return { ...marker, id: MARKER_ID + fingerprint([mapId, marker.name, counts.get(marker.name)]) }
  })
  const knownIds = new Set(known.map(({ id }) => id))
  const taken = new Set(named.map(({ id }) => id))
  const [byName, bySpot] = [groupBy(known, ({ name }) => name), groupBy(known, ({ pin }) => String(pin?.at))]
  return named.map((marker) => {
    if (knownIds.has(marker.id)) return marker
    const alike = [...(byName.get(marker.name) ?? []), ...(bySpot.get(String(marker.at)) ?? [])]
    const { id } = alike.find((place) => !taken.has(place.id)) ?? marker
    taken.add(id)
    return { ...marker, id }
  })
}
