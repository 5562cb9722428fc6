import { clamp } from 'es-toolkit'
import { shallowRef, type Ref } from 'vue'
import type { Mark } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import {
  extentOf,
  overlaps,
  routeAt,
  routesOn,
  widen,
  zoneByOutline,
  zonesOn,
  type Marker,
} from '@shared/world/maps'
import type { CampaignMap, Pin, Point, Route, Zone } from '@shared/campaign'
import { boundsOfPoints, contains } from '@shared/base/geometry'
import type { Side } from '@shared/world/veil'
import { useCellBrush } from '../grid/cell-brush'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import type { Camera } from './useCamera'
import type { FaceLayers } from './useFace'

/** What lies under the pointer, or under the keyboard's crosshair. */
export interface Pointed {
  pixel: Point
  at: Point
  side: Side
  onMap: boolean
  mark?: Mark
  /** The topmost pin, even under the party. */
  marker?: Marker
  /** The zone whose name or outline it is on. */
  zone?: Zone
  /** The line that it is on, or on the name of. */
  route?: Route
}

export interface Drag {
  /** `by` is how far the pointer has come, in map units. */
  move(by: Point, now: Pointed): void
  drop(by: Point, now: Pointed): void
}

export interface Pointing {
  hover: Ref<Pointed | null>
  probe(pixel: Point): Pointed
  pinAt(at: Point): Pin
  /** Follows the pointer. */
  point(pixel: Point): void
  /** A click, or Enter. */
  press(pixel: Point): void
  /** A double click: opens a location's map, or selects the smallest zone there. */
  open(pixel: Point): void
  dropParty(pointed: Pointed): void
}

const OUTLINE_PIXELS = 5
const SAME_CORNER_PIXELS = 7
/** Pins nearer than this share of the map cannot be parted by zooming. */
const SAME_PLACE = 1e-4

export function usePointing(
  camera: Camera,
  map: CampaignMap,
  faces: Record<Side, FaceLayers>,
  snap: (at: Point) => Point,
): Pointing {
  const { olMap, resolution } = camera
  const store = useCampaign()
  const atlas = useAtlas()
  const tools = useTools()
  const brush = useCellBrush()
  const hover = shallowRef<Pointed | null>(null)
  const zonesOf = (side: Side): Zone[] => zonesOn(store.campaign.zones, atlas.map ?? map, side)

  function sideAt([x]: Point): Side {
    if (atlas.view === 'swipe')
      return x > atlas.look.swipe * (olMap.getSize()?.[0] ?? 0) ? 'spirit' : 'material'
    return atlas.view === 'lens' ? 'spirit' : atlas.side
  }

  function probe(pixel: Point): Pointed {
    const at = olMap.getCoordinateFromPixel(pixel) as Point
    const side = sideAt(pixel)
    const marks = faces[side].marksAt(at)
    const [mark] = marks
    const routes =
      !mark && atlas.look.layers.routes ? routesOn(store.campaign.routes, atlas.map ?? map, side) : []
    const route = mark?.kind === 'route' ? mark.route : routeAt(routes, at, OUTLINE_PIXELS * resolution.value)
    const outlined =
      !mark &&
      !route &&
      atlas.look.layers.zones &&
      zoneByOutline(zonesOf(side), at, OUTLINE_PIXELS * resolution.value)
    return {
      pixel,
      at,
      side,
      mark,
      route,
      onMap: overlaps(extentOf(map), [...at, ...at]),
      marker: marks.find((each) => each.kind === 'pin')?.marker,
      zone: mark?.kind === 'zone' ? mark.zone : outlined || undefined,
    }
  }

  const pinAt = ([x, y]: Point): Pin => ({
    mapId: map.id,
    at: [clamp(x, 0, map.width), clamp(y, 0, map.height)],
  })

  const dropParty = ({ at, marker }: Pointed): void =>
    tools.placeParty(pinAt(marker?.at ?? at), marker?.location.id)

  /** A line runs from pin to pin, or joins another. A zone's outline runs along other zones. */
  const cornerAt = ({ at, marker }: Pointed): Point => {
    if (tools.tool === 'measure') return marker?.at ?? at
    if (tools.tool !== 'line') return snap(at)
    return tools.snapping && tools.routeKind !== 'label' ? (marker?.at ?? snap(at)) : at
  }

  function openCluster(members: Marker[]): void {
    const box = boundsOfPoints(members.map(({ at }) => at))
    const size = Math.max(box[2] - box[0], box[3] - box[1])
    if (size > map.width * SAME_PLACE) camera.fit(widen(box, size))
    else atlas.select({ location: (members[0] as Marker).location.id })
  }

  function select({ at, mark, zone, route, onMap }: Pointed): void {
    const { locationId, party: marker } = store.campaign.settings.scene
    if (mark?.kind === 'pin') atlas.select({ location: mark.marker.location.id })
    else if (mark?.kind === 'cluster') openCluster(mark.members)
    else if (mark?.kind === 'party' && marker)
      atlas.select(
        locationId && locationId !== map.locationId ? { location: locationId } : { spot: marker.at },
      )
    else if (route) atlas.select({ line: route.id })
    else if (zone) atlas.select({ zone: zone.id })
    else atlas.select(onMap ? { spot: at } : null)
  }

  function press(pixel: Point): void {
    const pointed = probe(pixel)
    tools.sideLastPressed = pointed.side
    if (tools.tool === 'select') select(pointed)
    else if (tools.tool === 'pin') tools.placePin(pinAt(pointed.at))
    else if (tools.tool === 'paint') brush.sweep([pointed.at], tools.face)
    else if (tools.tool === 'align') brush.centreOn(pointed.at)
    else if (tools.tool === 'party') {
      dropParty(pointed)
      tools.reset()
    } else tools.addCorner(cornerAt(pointed), SAME_CORNER_PIXELS * resolution.value)
  }

  function open(pixel: Point): void {
    const { at, side, marker } = probe(pixel)
    const inner =
      marker && [...store.campaign.maps.values()].find(({ locationId }) => locationId === marker.location.id)
    const zone = !marker && zonesOf(side).findLast(({ shape }) => contains(shape, at))
    if (inner) atlas.openMap(inner.id)
    else if (zone) atlas.select({ zone: zone.id })
  }

  function point(pixel: Point): void {
    hover.value = probe(pixel)
    if (tools.tool !== 'select') tools.cursor = cornerAt(hover.value)
  }

  return { hover, probe, pinAt, point, press, open, dropParty }
}
