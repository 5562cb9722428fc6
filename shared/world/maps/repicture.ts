import { cloneDeepWith, isPlainObject } from 'es-toolkit'
import {
  edited,
  recordsOf,
  TABLES,
  type Campaign,
  type CampaignMap,
  type Draft,
  type Fog,
  type FogStroke,
  type Id,
  type ImageRef,
  type JsonFields,
  type Pin,
  type Point,
  type RecordOf,
  type TableName,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import {
  bearing,
  bend,
  between,
  distance,
  movedAxes,
  movedPoint,
  movedShape,
  reversed,
  turned,
  type Motion,
} from '@shared/base/geometry'
import { sameValue } from '@shared/base/values'
import { bringBackAcrossCalendars } from '@shared/world/calendar'
import { anyLifted } from '@shared/world/fog'
import { withImage } from './land'

/** How a new picture lies: its size, and the motion that takes a place on the old map to its place on the new. */
export interface Fit {
  /** In the same units as the old map, so that no distance, width or scale has to change. */
  width: number
  height: number
  motion: Motion
}

/** Points nearer each other than this share of a picture say too little about its size and turn. */
const LEAST_APART = 0.02
/** How far a click may miss its landmark, as a share of the picture. */
const AIM = 0.004
const QUARTER_TURN = Math.PI / 2
/** Keeps a pin on the old edge out of the fog beyond it, as a share of the map. */
const EDGE = 1e-9

type Size = { width: number; height: number }

const diagonalOf = ({ width, height }: Size): number => Math.hypot(width, height)

function landmarksOn(size: Size, shares: Point[], picture: string): [Point, Point] {
  const [first, second] = shares.map(([x, y]): Point => [x * size.width, y * size.height])
  if (!first || !second)
    throw new InputError(`Mark ${first ? 'a second point' : 'two points'} on the ${picture}.`)
  if (distance(first, second) < LEAST_APART * diagonalOf(size))
    throw new InputError(`The two points on the ${picture} must lie further apart.`)
  return [first, second]
}

/** Fits an image by two landmarks, given on each picture as shares of its width and height from the bottom left. */
export function fitPicture(map: CampaignMap, image: Size, onOld: Point[], onNew: Point[]): Fit {
  const [from, to] = [landmarksOn(map, onOld, 'old picture'), landmarksOn(image, onNew, 'new image')]
  const perPixel = distance(...from) / distance(...to)
  const measured = bend(bearing(...from), bearing(...to))
  // A picture that is only cropped must not come out askew by the shake of a hand.
  const square = Math.round(measured / QUARTER_TURN) * QUARTER_TURN
  const angle = Math.abs(measured - square) * distance(...to) <= AIM * diagonalOf(image) ? square : measured
  const [[fromX, fromY], [toX, toY]] = [turned(between(...from, 0.5), angle), between(...to, 0.5)]
  const motion: Motion = { angle, by: [toX * perPixel - fromX, toY * perPixel - fromY] }
  return { width: image.width * perPixel, height: image.height * perPixel, motion }
}

/** Takes the coordinates of the file that a map came from to the map's own. */
export const fromFile = ({ origin = [0, 0], angle = 0 }: Pick<CampaignMap, 'origin' | 'angle'>): Motion =>
  reversed({ angle: -angle, by: origin })

const movedStroke = (stroke: FogStroke, motion: Motion): FogStroke =>
  'runs' in stroke
    ? { ...stroke, lattice: movedAxes(stroke.lattice, motion) }
    : { ...stroke, path: stroke.path.map((at) => movedPoint(at, motion)) }

/** One sweep round the outside of the old picture hides all the new ground, and whatever spilled over its edge. */
function withNewGroundHidden(map: CampaignMap, { width, height, motion }: Fit): Fog {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => movedPoint([x, y], reversed(motion))))
  const beyond = Math.max(
    ...corners.map(([x, y]) => Math.hypot(Math.max(0, -x, x - map.width), Math.max(0, -y, y - map.height))),
  )
  const edge = EDGE * diagonalOf(map)
  if (beyond <= edge || !anyLifted(map.fog)) return map.fog
  const radius = beyond + diagonalOf(map)
  const [low, right, top] = [-radius - edge, map.width + radius + edge, map.height + radius + edge]
  const path: Point[] = [
    [low, low],
    [right, low],
    [right, top],
    [low, top],
    [low, low],
  ]
  return { ...map.fog, strokes: [...map.fog.strokes, { lifts: false, radius, path }] }
}

function movedMap(map: CampaignMap, fit: Fit): CampaignMap {
  const { width, height, motion } = fit
  const { lifted, strokes } = withNewGroundHidden(map, fit)
  const spiritPlace = map.spiritPlace ?? {
    origin: [0, 0] as Point,
    angle: 0,
    width: map.width,
    height: map.height,
  }
  const corner = movedPoint(movedPoint([0, 0], reversed(motion)), reversed(fromFile(map)))
  return {
    ...map,
    width,
    height,
    origin: corner,
    angle: (map.angle ?? 0) + motion.angle || undefined,
    fog: { lifted, strokes: strokes.map((stroke) => movedStroke(stroke, motion)) },
    grid: map.grid && movedAxes(map.grid, motion),
    spiritPlace: map.spiritImage ? movedAxes(spiritPlace, motion) : undefined,
  }
}

type Movers = { [T in TableName]?: (record: RecordOf<T>) => RecordOf<T> }

/** How each kind of record follows. Whatever else comes to lie on a map needs an entry here. */
function moversOf(mapId: Id, fit: Fit): Movers {
  const { motion } = fit
  const isPin = (value: unknown): value is Pin =>
    isPlainObject(value) && value.mapId === mapId && 'at' in value
  const withPinsMoved = <T>(record: T): T =>
    cloneDeepWith(record, (value) =>
      isPin(value) ? { ...value, at: movedPoint(value.at, motion) } : undefined,
    )
  return {
    maps: (map) => (map.id === mapId ? movedMap(map, fit) : map),
    locations: (location) => (location.pin?.mapId === mapId ? withPinsMoved(location) : location),
    zones: (zone) => (zone.mapId === mapId ? { ...zone, shape: movedShape(zone.shape, motion) } : zone),
    routes: (route) =>
      route.mapId === mapId ? { ...route, path: route.path.map((at) => movedPoint(at, motion)) } : route,
    settings: withPinsMoved,
  }
}

/** Resizes a map and moves all that lies on it, in the trash too. What a crop cuts off stays, beyond the edge. */
export function moveContents(draft: Draft, map: CampaignMap, fit: Fit): void {
  const { campaign } = draft
  const movers = moversOf(map.id, fit) as Record<string, (record: object) => object>
  for (const table of Object.keys(movers) as TableName[])
    for (const record of recordsOf(campaign, table)) {
      const moved = movers[table]?.(record) ?? record
      if (!sameValue(moved, record)) draft.put(table, moved as RecordOf<TableName>)
    }

  function movedCopy(table: string, copy: JsonFields): JsonFields {
    const mover = movers[table]
    if (!mover) return copy
    // A copy may have been made before its table had all of today's fields.
    const record = TABLES[table as TableName].schema.parse(copy)
    const moved = mover(record)
    return sameValue(moved, record) ? copy : (moved as JsonFields)
  }
  for (const { id, changes } of campaign.trash.values())
    draft.update('trash', id, {
      changes: changes.map(({ table, before, after }) => ({
        table,
        before: movedCopy(table, before),
        after: after && movedCopy(table, after),
      })),
    })
}

export function repicture(draft: Draft, map: CampaignMap, image: ImageRef, fit: Fit): void {
  moveContents(draft, map, fit)
  draft.update('maps', map.id, withImage(map, image))
}

/** Moves a map's contents to where they lie on another version of it, if a new picture came between the two. */
function align(draft: Draft, from: CampaignMap, to: CampaignMap): void {
  // An imported world hangs from its top edge, so one that has grown taller has lifted all that is on it.
  const lift = from.source && to.source ? to.source.frame.top - from.source.frame.top : 0
  if (lift === 0 && sameValue(fromFile(from), fromFile(to))) return
  const [x, y] = movedPoint([0, 0], reversed(fromFile(from)))
  const motion = { angle: (to.angle ?? 0) - (from.angle ?? 0), by: movedPoint([x, y + lift], fromFile(to)) }
  moveContents(draft, from, { width: to.width, height: to.height, motion })
}

/** Brings a record back from a backup. Whatever lies on a map is fitted to the picture that the map ends up with. */
export function bringBackInPlace(draft: Draft, earlier: Campaign, table: TableName, id: Id): void {
  const source = edited(earlier, (old) => {
    for (const then of earlier.maps.values()) {
      const now = draft.get('maps', then.id)
      if (!now) continue
      if (table === 'maps' && then.id === id) align(draft, now, then)
      else align(old, then, now)
    }
  })
  bringBackAcrossCalendars(draft, source, table, id)
}
