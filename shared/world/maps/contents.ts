import { minBy } from 'es-toolkit'
import {
  placesOutward,
  outerIdOf,
  type Campaign,
  type CampaignMap,
  type Face,
  type Id,
  type Places,
  type Point,
  type Spirit,
  type Zone,
} from '@shared/campaign'
import { distanceToOutline } from '@shared/base/geometry'
import { groupBy } from '@shared/base/group-by'
import { byIdentity, byValue } from '@shared/base/memo'
import { areaOf, zoneBounds, type Side } from '@shared/world/veil'
import { overlaps, widen } from './frame'
import { steadyPlaces, type Place } from './steady-places'

/** A location at its pin. */
export interface Marker {
  location: Place
  at: Point
}

/** A realm has only one face, so everything on it shows. */
export const showsOn = ({ face }: { face: Face }, map: CampaignMap, side: Side): boolean =>
  face === 'both' || face === side || map.realm

const isPinnedOn = (location: Place, map: CampaignMap, side: Side): boolean =>
  location.pin?.mapId === map.id && showsOn(location, map, side)

export const nameOn = (record: { name: string; spiritName: string }, side: Side): string =>
  (side === 'spirit' && record.spiritName.trim()) || record.name

/** The face to read a location on while this one is in view. Undefined leaves it to the location, as the table does. */
export const faceRead = ({ face }: Place, side: Side): Side | undefined =>
  side === 'spirit' && face !== 'material' ? side : undefined

/** Remembers what a table gives for each face of each map, until one of them is edited. */
export function byFace<Table extends object, Value>(
  compute: (table: Table, map: CampaignMap, side: Side) => Value,
): (table: Table, map: CampaignMap, side: Side) => Value {
  const known = byIdentity((table: Table) =>
    byIdentity((map: CampaignMap) => byValue(2, (side: Side) => compute(table, map, side))),
  )
  return (table, map, side) => known(table)(map)(side)
}

const markersIn = byFace((locations: Campaign['locations'], map, side): Marker[] => {
  const [outer, inner]: [Marker[], Marker[]] = [[], []]
  for (const location of locations.values()) {
    if (!location.pin || !isPinnedOn(location, map, side)) continue
    const nested = locations.get(location.parentId)?.pin?.mapId === map.id
    ;(nested ? inner : outer).push({ location, at: location.pin.at })
  }
  return outer.concat(inner)
})

/** Outer places come first, so that they are the last to be crowded out. */
export const markersOn = (locations: Campaign['locations'], map: CampaignMap, side: Side): Marker[] =>
  markersIn(steadyPlaces(locations), map, side)

/** The zones on one face of a map, largest first. */
export const zonesOn = byFace((zones: Campaign['zones'], map, side): Zone[] =>
  [...zones.values()]
    .filter((zone) => zone.mapId === map.id && showsOn(zone, map, side))
    .sort((a, b) => areaOf(b) - areaOf(a)),
)

/** The zone whose outline passes nearest a point, if any comes within `tolerance`. */
export function zoneByOutline(zones: Zone[], at: Point, tolerance: number): Zone | undefined {
  const away = ({ shape }: Zone): number => distanceToOutline(shape, at)
  const nearest = minBy(zonesNear(zones, at, tolerance), away)
  return nearest && away(nearest) <= tolerance ? nearest : undefined
}

export function zonesNear(zones: Zone[], at: Point, tolerance: number): Zone[] {
  const around = widen([...at, ...at], tolerance)
  return zones.filter((zone) => overlaps(zoneBounds(zone), around))
}

/** The pin that stands for a location on one face: its own, else that of the nearest place around it. */
export function markerOf(campaign: Places, id: Id | null, map: CampaignMap, side: Side): Marker | undefined {
  const location = placesOutward(campaign, id).find((each) => isPinnedOn(each, map, side))
  return location?.pin ? { location, at: location.pin.at } : undefined
}

const spiritsByHaunt = byIdentity((spirits: Campaign['spirits']) =>
  groupBy(spirits.values(), ({ locationId }) => locationId),
)
const placesByOuter = byIdentity((locations: Campaign['locations']) =>
  byIdentity((maps: Campaign['maps']) =>
    groupBy(locations.values(), (place) => outerIdOf({ locations, maps }, place)),
  ),
)

/** The spirits that show at a location's pin: its own, and those of places in it that have no pin here. The destroyed do not. */
export function hauntsAt(campaign: Campaign, id: Id, map: CampaignMap, side: Side): Spirit[] {
  const own = spiritsByHaunt(campaign.spirits).get(id) ?? []
  const inside = placesByOuter(steadyPlaces(campaign.locations))(campaign.maps).get(id) ?? []
  return [
    ...own.filter((spirit) => !spirit.ended && showsOn(spirit, map, side)),
    ...inside.flatMap((place) =>
      isPinnedOn(place, map, side) ? [] : hauntsAt(campaign, place.id, map, side),
    ),
  ]
}
