import type { CampaignMap, Id, Location, Pin, Point, VeilBase, Zone } from '@shared/campaign'
import { InputError } from '@shared/errors'
import { bounds, contains, toPolygons } from '@shared/geometry'
import { byIdentity } from '@shared/memo'
import type { World } from './world'
import { areaOf, zoneFinder, type ZoneFinder } from './zone-index'

/** The face of the world that a reading is taken on. */
export type Side = 'material' | 'spirit'

/** One stage of the walk outward, at which a base may be met. */
type Stage = { location: Location } | { zones: Zone[] } | { name: string; base: VeilBase }

/** All that bears on the Veil at one place, whatever the time. */
export interface Site {
  face: Side
  /** Innermost first, ending at the last map. The campaign's own base comes after. */
  stages: Stage[]
  /** The location and those around it, innermost first. */
  locations: Location[]
  /** The zones at the pins looked up: innermost map first, then smallest first. */
  zones: Zone[]
}

/** Outward from a location. One with no parent lies within the location that opens its map. */
function outward({ locations, maps }: World, id: Id | null | undefined): Location[] {
  const line: Location[] = []
  for (let next = locations.get(id ?? ''); next && !line.includes(next);) {
    line.push(next)
    next = locations.get(next.parentId ?? maps.get(next.pin?.mapId ?? '')?.locationId ?? '')
  }
  return line
}

function walk(world: World, spot: Pin | null, locations: Location[], find: ZoneFinder, asked?: Side): Site {
  const inRealm = (pin: Pin | null): boolean => pin !== null && world.maps.get(pin.mapId)?.realm === true
  const spiritOnly =
    inRealm(spot) || locations.some((location) => location.face === 'spirit' || inRealm(location.pin))
  const site: Site = { face: asked ?? (spiritOnly ? 'spirit' : 'material'), stages: [], locations, zones: [] }
  const lookedUp: Id[] = []
  let map: CampaignMap | undefined

  function leaveMap(): void {
    if (map?.base != null) site.stages.push({ name: map.name, base: map.base })
    map = undefined
  }
  function lookUp(pin: Pin): void {
    if (lookedUp.includes(pin.mapId)) return
    lookedUp.push(pin.mapId)
    map = world.maps.get(pin.mapId)
    const zones = find(pin)
      .filter(({ face }) => face === 'both' || face === site.face || map?.realm)
      .sort((a, b) => areaOf(a) - areaOf(b))
    site.stages.push({ zones })
    site.zones.push(...zones)
  }

  if (spot) lookUp(spot)
  for (const location of locations) {
    const { id, pin } = location
    if (map && (pin ? pin.mapId !== map.id : id === map.locationId)) leaveMap()
    site.stages.push({ location })
    if (pin) lookUp(pin)
  }
  leaveMap()
  return site
}

/** Survives every edit but one to a zone or to the pinned location itself. */
const pinFinder = byIdentity((zones: World['zones']) => byIdentity(zoneFinder(zones)))

/** Unless a face is asked for, a location is read on the material one, or the spirit one if it has no other. */
export function siteOfLocation(
  world: World,
  id: Id,
  face?: Side,
  find: ZoneFinder = pinFinder(world.zones),
): Site {
  const locations = outward(world, id)
  if (locations.length === 0) throw new InputError('That location no longer exists.')
  return walk(world, null, locations, find, face)
}

/** A bare point reads as a location pinned there would. */
export const siteOfPoint = (world: World, mapId: Id, at: Point, face?: Side): Site =>
  walk(world, { mapId, at }, outward(world, world.maps.get(mapId)?.locationId), zoneFinder(world.zones), face)

/** A zone is read in its middle or, if that lies outside it, at a corner. */
export function siteOfZone(world: World, { mapId, shape, face }: Zone): Site {
  const [left, bottom, right, top] = bounds(shape)
  const middle: Point = [(left + right) / 2, (bottom + top) / 2]
  const at = contains(shape, middle) ? middle : (toPolygons(shape)[0]?.[0]?.[0] ?? middle)
  return siteOfPoint(world, mapId, at, face === 'both' ? undefined : face)
}

/** Nowhere in particular: only the campaign's base and the time apply. */
export const NOWHERE: Site = { face: 'material', stages: [], locations: [], zones: [] }
