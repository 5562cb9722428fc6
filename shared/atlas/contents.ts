import {
  lineage,
  type Campaign,
  type CampaignMap,
  type Face,
  type Id,
  type Location,
  type Point,
  type Spirit,
  type Zone,
} from '@shared/campaign'
import { area, bounds, distanceToOutline } from '@shared/geometry'
import { byIdentity, byValue } from '@shared/memo'
import type { Side } from '@shared/veil'
import { overlaps, widen } from './frame'

/** A location at its pin. */
export interface Marker {
  location: Location
  at: Point
}

/** A realm has only one face, so everything on it shows. */
export const showsOn = ({ face }: { face: Face }, map: CampaignMap, side: Side): boolean =>
  face === 'both' || face === side || map.realm

export const nameOn = (record: { name: string; spiritName: string }, side: Side): string =>
  (side === 'spirit' && record.spiritName.trim()) || record.name

/** The face to read a location on while this one is in view. Undefined leaves it to the location, as the table does. */
export const faceRead = ({ face }: Location, side: Side): Side | undefined =>
  side === 'spirit' && face !== 'material' ? side : undefined

export const zoneBounds = byIdentity((zone: Zone) => bounds(zone.shape))

/** Remembers what a table gives for each face of each map, until one of them is edited. */
function byFace<Table extends object, Value>(
  compute: (table: Table, map: CampaignMap, side: Side) => Value,
): (table: Table, map: CampaignMap, side: Side) => Value {
  const known = byIdentity((table: Table) =>
    byIdentity((map: CampaignMap) => byValue(2, (side: Side) => compute(table, map, side))),
  )
  return (table, map, side) => known(table)(map)(side)
}

/** Outer places come first, so that they are the last to be crowded out. */
export const markersOn = byFace((locations: Campaign['locations'], map, side): Marker[] => {
  const [outer, inner]: [Marker[], Marker[]] = [[], []]
  for (const location of locations.values()) {
    if (location.pin?.mapId !== map.id || !showsOn(location, map, side)) continue
    const nested = locations.get(location.parentId ?? '')?.pin?.mapId === map.id
    ;(nested ? inner : outer).push({ location, at: location.pin.at })
  }
  return outer.concat(inner)
})

/** Largest first. */
export const zonesOn = byFace((zones: Campaign['zones'], map, side): Zone[] =>
  [...zones.values()]
    .filter((zone) => zone.mapId === map.id && showsOn(zone, map, side))
    .map((zone) => ({ zone, size: area(zone.shape) }))
    .sort((a, b) => b.size - a.size)
    .map(({ zone }) => zone),
)

/** The zone whose outline passes nearest a point, if any comes within `tolerance`. */
export function zoneByOutline(zones: Zone[], at: Point, tolerance: number): Zone | undefined {
  return zonesNear(zones, at, tolerance)
    .map((zone) => ({ zone, away: distanceToOutline(zone.shape, at) }))
    .filter(({ away }) => away <= tolerance)
    .sort((a, b) => a.away - b.away)[0]?.zone
}

export function zonesNear(zones: Zone[], at: Point, tolerance: number): Zone[] {
  const around = widen([...at, ...at], tolerance)
  return zones.filter((zone) => overlaps(zoneBounds(zone), around))
}

/** The pin that stands for a location on one face: its own, else that of the nearest place around it. */
export function markerOf(
  campaign: Pick<Campaign, 'locations'>,
  id: Id | null,
  map: CampaignMap,
  side: Side,
): Marker | undefined {
  const location = lineage(campaign, id).find(
    (each) => each.pin?.mapId === map.id && showsOn(each, map, side),
  )
  return location?.pin ? { location, at: location.pin.at } : undefined
}

const hauntsByTable = byIdentity((spirits: Campaign['spirits']) =>
  byFace((locations: Campaign['locations'], map, side) => {
    const haunts = new Map<Id, Spirit[]>()
    for (const spirit of spirits.values()) {
      const id =
        showsOn(spirit, map, side) && markerOf({ locations }, spirit.locationId, map, side)?.location.id
      if (id && !haunts.get(id)?.push(spirit)) haunts.set(id, [spirit])
    }
    return haunts
  }),
)

/** Spirits by the location whose pin they show at. */
export const hauntsOn = ({ spirits, locations }: Campaign, map: CampaignMap, side: Side): Map<Id, Spirit[]> =>
  hauntsByTable(spirits)(locations, map, side)
