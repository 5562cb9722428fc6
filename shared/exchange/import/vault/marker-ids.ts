import { intersection } from 'es-toolkit'
import type { Id, Pin, Point } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { fold } from '@shared/base/text'
import { fingerprint } from '../plan/fingerprint'

/** How the id of a place that only a marker names begins. */
export const MARKER_ID = 'pin-'

export interface MarkedPlace {
  id: Id
  name: string
  pin?: Pin | null
}

/** The places that a map's markers have made. */
export interface MarkedPlaces {
  /** At the last import. */
  last: readonly MarkedPlace[]
  /** At any import, as the campaign now has them. */
  here: readonly MarkedPlace[]
}

type Spot = { name: string; at: Point }

/** A marker that has moved less than this share of its map's width is still near its place. */
const NEAR = 0.1

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]{4,}/gu) ?? []

/** The place that a marker was, though it has another name and spot: the only one that is near or has a word of it. */
function formerPlace({ name, at }: Spot, lost: MarkedPlace[], width: number): MarkedPlace | undefined {
  const isNear = ({ pin }: MarkedPlace): boolean =>
    !!pin && Math.hypot(pin.at[0] - at[0], pin.at[1] - at[1]) < NEAR * width
  const alike = lost.filter((place) => intersection(wordsOf(place.name), wordsOf(name)).length > 0)
  return [alike.filter(isNear), alike, lost.filter(isNear)].find(({ length }) => length === 1)?.[0]
}

/** With more markers than this renamed and moved at once, the map has been redrawn. */
const MOST_LOST = 100

/**
 * The markers of a map, each with the id of its place. That follows from its first name, so one whose name is new
 * takes the id of a place that has lost its marker, and has that name, lies at that very spot, or is much like it.
 */
export function withPlaceIds<M extends Spot>(
  map: { id: Id; width: number },
  markers: M[],
  { last, here }: MarkedPlaces,
): (M & { id: Id })[] {
  const counts = new Map<string, number>()
  const named = markers.map((marker) => {
    counts.set(marker.name, (counts.get(marker.name) ?? 0) + 1)
    return { ...marker, id: MARKER_ID + fingerprint([map.id, marker.name, counts.get(marker.name)]) }
  })
  const known = [...last, ...here]
  const knownIds = new Set(known.map(({ id }) => id))
  const taken = new Set(named.map(({ id }) => id))
  const isFree = ({ id }: MarkedPlace): boolean => !taken.has(id)
  function matchBy(find: (marker: Spot) => MarkedPlace | undefined): void {
    for (const marker of named.filter(({ id }) => !knownIds.has(id))) {
      marker.id = find(marker)?.id ?? marker.id
      taken.add(marker.id)
    }
  }
  const [byName, bySpot] = [groupBy(known, ({ name }) => name), groupBy(known, ({ pin }) => String(pin?.at))]
  matchBy(({ name }) => byName.get(name)?.find(isFree))
  matchBy(({ at }) => bySpot.get(String(at))?.find(isFree))
  const lost = last.filter(isFree)
  if (lost.length <= MOST_LOST) matchBy((marker) => formerPlace(marker, lost.filter(isFree), map.width))
  return named
}
