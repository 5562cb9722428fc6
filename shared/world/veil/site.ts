import {
  openerOf,
  placesOutward,
  type CampaignMap,
  type Id,
  type Location,
  type Pin,
  type Point,
  type Route,
  type Scene,
  type VeilBase,
  type Zone,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { bounds, centreOf, contains, toPolygons, type CellRun } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import type { DrawnGround } from '@shared/rules'
import { routesOver } from './route-index'
import type { World } from './world'
import { areaOf, zoneFinder, type ZoneFinder } from './zone-index'

/** The face of the world that a reading is taken on. */
export type Side = 'material' | 'spirit'

/** One stage of the walk outward, at which a base may be met. */
type Stage = { location: Location } | { zones: Zone[] } | { name: string; base: VeilBase }

/** All that bears on the Veil at one place, whatever the time. */
export interface Site {
  face: Side
  /** The stages run from the innermost outward, ending at the last map. The campaign's own base comes after. */
  stages: Stage[]
  /** The location and those around it, innermost first. */
  locations: Location[]
  /** The zones at the pins looked up: innermost map first, then smallest first. */
  zones: Zone[]
  /** The lines that shift the Veil at those pins. */
  routes: Route[]
  /** The innermost realm that it lies in, whose laws hold. */
  realm: CampaignMap | null
  /** Where it lies on the innermost generated map. */
  drawn: DrawnGround | null
}

function realmOf({ maps }: World, pin?: Pin | null): CampaignMap | null {
  const map = pin && maps.get(pin.mapId)
  return map?.realm ? map : null
}

const isOnMap = ({ width, height }: CampaignMap, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height

function walk(world: World, spot: Pin | null, locations: Location[], find: ZoneFinder, asked?: Side): Site {
  const realm = realmOf(world, spot) ?? realmOf(world, locations.find(({ pin }) => realmOf(world, pin))?.pin)
  const spiritOnly = realm !== null || locations.some(({ face }) => face === 'spirit')
  const site: Site = {
    face: asked ?? (spiritOnly ? 'spirit' : 'material'),
    stages: [],
    locations,
    zones: [],
    routes: [],
    realm,
    drawn: null,
  }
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
    if (map?.background?.kind === 'terrain' && isOnMap(map, pin.at)) site.drawn ??= { map, at: pin.at }
    const isOnFace = ({ face }: Zone | Route): unknown => face === 'both' || face === site.face || map?.realm
    site.routes.push(...routesOver(world, pin).filter(isOnFace))
    const zones = find(pin)
      .filter(isOnFace)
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

/** A pin's zones are remembered through every edit but one to a zone or to the pinned location itself. */
const pinFinder = byIdentity((zones: World['zones']) => byIdentity(zoneFinder(zones)))

/** Unless a face is asked for, a location is read on the material one, or the spirit one if it has no other. */
export function siteOfLocation(
  world: World,
  id: Id,
  face?: Side,
  find: ZoneFinder = pinFinder(world.zones),
): Site {
  const locations = placesOutward(world, id)
  if (locations.length === 0) throw new InputError('That location no longer exists.')
  return walk(world, null, locations, find, face)
}

const siteOfSpot = (world: World, spot: Pin, find: ZoneFinder, face?: Side): Site =>
  walk(world, spot, placesOutward(world, openerOf(world, spot)), find, face)

/** A bare point reads as a location pinned there would. */
export const siteOfPoint = (world: World, mapId: Id, at: Point, face?: Side): Site =>
  siteOfSpot(world, { mapId, at }, zoneFinder(world.zones), face)

/** The site of a point whose zones on its own map are known already. */
export const siteAmong = (world: World, spot: Pin, zones: Zone[], face: Side): Site =>
  siteOfSpot(world, spot, (pin) => (pin === spot ? zones : zoneFinder(world.zones)(pin)), face)

/** A map is read beyond all that is drawn on it. */
export const siteOfMap = (world: World, mapId: Id, face?: Side): Site =>
  siteOfPoint(world, mapId, [Infinity, Infinity], face)

/** A zone is read in its middle or, if that lies outside it, at a corner or in its first cell. */
export function pointReadIn({ shape }: Zone): Point {
  const [left, bottom, right, top] = bounds(shape)
  const middle: Point = [(left + right) / 2, (bottom + top) / 2]
  if (contains(shape, middle)) return middle
  if (shape.kind === 'cells') {
    const [row, first] = shape.runs[0] as CellRun
    return centreOf(shape.lattice, [first, row])
  }
  return toPolygons(shape)[0]?.[0]?.[0] ?? middle
}

/** A zone that has only one face is read on that, whichever is asked for. */
export const siteOfZone = (world: World, zone: Zone, face?: Side): Site =>
  siteOfPoint(world, zone.mapId, pointReadIn(zone), zone.face === 'both' ? face : zone.face)

/** Nowhere in particular: only the campaign's base and the time apply. */
export const NOWHERE: Site = {
  face: 'material',
  stages: [],
  locations: [],
  zones: [],
  routes: [],
  realm: null,
  drawn: null,
}

/** Travellers' location or, between locations, the spot where they stand. A realm is not the place that opens it. */
export function siteOfStop(world: World, { locationId, party }: Pick<Scene, 'locationId' | 'party'>): Site {
  const isAtSpot = !locationId || realmOf(world, party)?.locationId === locationId
  if (party && isAtSpot) return siteOfPoint(world, party.mapId, party.at)
  return locationId ? siteOfLocation(world, locationId) : NOWHERE
}

export const sceneSite = (world: World): Site => siteOfStop(world, world.settings.scene)
