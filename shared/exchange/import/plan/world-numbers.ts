import { isEqual, pick } from 'es-toolkit'
import {
  removalsIn,
  TABLES,
  type Campaign,
  type CampaignMap,
  type Id,
  type Location,
  type MapSource,
  type Point,
  type Route,
  type Zone,
} from '@shared/campaign'
import { distance, toPolygons } from '@shared/base/geometry'
import type { Incoming } from '../batch'
import { digest } from './told'
import { isPlacedByHand, toPixels } from './world-frame'

type Told = MapSource['told']
type Last = Told[string]
type Thing = Location | Zone | Route
type Row = Incoming<'locations'> | Incoming<'zones'> | Incoming<'routes'>

/** A place that has moved no more of the file's pixels than this is where it was. */
export const NEAR = 10

export const kindOf = (key: string): string => key.replace(/-.*/, '')

/** The id of the record that a file's key stands for. */
export const idAt = (mapId: Id, told: Told, key: string): Id => told[key]?.id ?? `${mapId}-${key}`

export const thingAt = ({ locations, zones, routes }: Campaign, id: Id): Thing | undefined =>
  locations.get(id) ?? zones.get(id) ?? routes.get(id)

const SPARE = '-was-'
export const isSpareKey = (key: string): boolean => key.includes(SPARE)

export const trashedIds = ({ trash }: Campaign): Set<unknown> =>
  new Set([...trash.values()].flatMap(removalsIn).map(({ before }) => before.id))

const trashedLines = ({ trash }: Campaign): Map<unknown, Route> =>
  new Map(
    [...trash.values()]
      .flatMap(removalsIn)
      .flatMap(({ table, before }) => (table === 'routes' ? [[before.id, before as Route] as const] : [])),
  )

/** Gives a key an id that no record has, in the trash or out of it, and that no other key stands for. */
export function freshIds(campaign: Campaign, mapId: Id, told: Told): (key: string) => Id {
  const taken = new Set([...trashedIds(campaign), ...Object.keys(told).map((key) => idAt(mapId, told, key))])
  return (key) => {
    for (let count = 2; ; count++) {
      const id = `${mapId}-${key}-v${count}`
      if (!taken.has(id) && !thingAt(campaign, id)) return id
    }
  }
}

const pointsOf = ({ pin, path, shape }: Partial<Location & Zone & Route>): Point[] =>
  shape ? toPolygons(shape).flat(2) : (path ?? (pin ? [pin.at] : []))

const lastPlace = ({ at, path, shape }: Last): string | undefined => at ?? path ?? shape

function placeOf({ at, values }: Row): string | undefined {
  const place = at ?? ('path' in values ? values.path : 'shape' in values ? values.shape : undefined)
  return place && digest(place)
}

/** Whether a line is as an import left it, though the GM may have revealed it. */
export function isUnedited(line: Route, last: Last | undefined, inPixels: (point: Point) => Point): boolean {
  const { name, kind, path, size } = line
  const given = { name, kind, path: path.map(inPixels), ...(last?.size && { size }) }
  const plain = TABLES.routes.schema.parse(
    pick(line, ['id', 'mapId', 'name', 'kind', 'path', 'size', 'revealed']),
  )
  return (
    Object.entries(given).every(([field, value]) => digest(value) === last?.[field]) && isEqual(line, plain)
  )
}

/** Whether a row has both another name and another place than the thing that had its number. */
function isAnotherThing(
  map: CampaignMap,
  source: MapSource,
  row: Row,
  kept?: Thing,
  deleted?: Route,
): boolean {
  const old = kept ?? deleted
  const inPixels = toPixels(map, source.frame)
  const last = source.told[row.id ?? '']
  const { name } = row.values
  const isRenamed = last?.name !== digest(name) && old?.name !== name
  // No name tells these apart. They are redrawn, unless that would take the GM's work along.
  const isAnonymous = 'path' in row.values && (!name || (isRenamed && row.values.kind === 'label'))
  const isAtStake = isAnonymous
    ? !kept || kept.revealed || !isUnedited(kept as Route, last, inPixels)
    : isRenamed
  if (!isAtStake) return false

  const [place, was] = [placeOf(row), last && lastPlace(last)]
  if (!place || place === was) return false
  const own = old ? pointsOf(old as object) : []
  // With no earlier import to go by, only a pin that the GM has not dragged says where it was.
  if (!was && !(old && 'pin' in old && old.pin && !isPlacedByHand(map, source.frame, old.pin.at)))
    return false
  const were = own.map(inPixels)
  const are = row.at ? [row.at] : pointsOf(row.values as object)
  return are.filter((point) => were.some((each) => distance(each, point) <= NEAR)).length * 2 < are.length
}

/**
 * What earlier imports said, under the numbers that things have now. The generator gives a deleted thing's number to
 * a new one, and deals them all again when it regenerates a layer. What has lost its number is remembered under a
 * spare key, in case an older file brings it back.
 */
export function renumbered(campaign: Campaign, map: CampaignMap, source: MapSource, rows: Row[]): Told {
  const { told } = source
  const idOf = (key: string): Id => idAt(map.id, told, key)
  const markAt = (key: string): string => [kindOf(key), told[key]?.name, lastPlace(told[key] ?? {})].join()
  const markOf = (row: Row): string => [kindOf(row.id ?? ''), digest(row.values.name), placeOf(row)].join()
  const changed = rows.filter((row) => markOf(row) !== markAt(row.id ?? ''))
  const settled = new Set(rows.map(({ id }) => id))
  for (const { id } of changed) settled.delete(id)
  const free = new Map(Object.keys(told).flatMap((key) => (settled.has(key) ? [] : [[markAt(key), key]])))

  const formerKeys = new Map<Row, string>()
  for (const row of changed) {
    const former = placeOf(row) && free.get(markOf(row))
    if (former && free.delete(markOf(row))) formerKeys.set(row, former)
  }
  const vacated = new Set(formerKeys.values())
  const result = Object.fromEntries(Object.entries(told).filter(([key]) => !vacated.has(key)))
  const held = new Set(Object.keys(told).map(idOf))
  const freshId = freshIds(campaign, map.id, told)
  const deleted = trashedLines(campaign)

  for (const row of changed) {
    const [key, former] = [row.id ?? '', formerKeys.get(row)]
    const id = idOf(key)
    const isTaken = key in told ? vacated.has(key) : held.has(id)
    if (!former && !isTaken && !isAnotherThing(map, source, row, thingAt(campaign, id), deleted.get(id)))
      continue
    if (result[key]) result[`${kindOf(key)}${SPARE}${digest(id)}`] = { ...result[key], id }
    result[key] = former ? { ...told[former], id: idOf(former) } : { id: freshId(key) }
  }
  return result
}
