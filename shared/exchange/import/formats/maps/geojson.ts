import { isEqual, upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { Calendar } from '@shared/world/calendar'
import type { Point, Polygons, Shape } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { area, bounds, distance, polygonShape, toPolygons } from '@shared/base/geometry'
import { cellShape } from '@shared/base/geometry/schema'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { asList, isObject } from '@shared/base/values'
import { isBlank, quoted, squash } from '../../../clean-text'
import { LOCATION_COLUMNS, mapFrameSchema, ROUTE_COLUMNS, ZONE_COLUMNS } from '../../../columns/sites'
import {
  attempt,
  CellError,
  eachWithProgress,
  emptyBatch,
  hideExported,
  notice,
  type Batch,
  type ReadOptions,
} from '../../batch'
import { cellText, CUSTOM, type SourceRow } from '../../cells'
import { customName, headerMatcher } from '../../headers'
import { readLocationRow, readZoneRow } from '../../locations'
import { htmlToText } from '../../html'
import { frameAround } from './frame'
import { readRouteRow } from './geojson-lines'
import { numeric, jsonImporter } from '../json'

const FARTHEST = 1e12
const coordinate = numeric.refine((value) => Math.abs(value) <= FARTHEST)
/** A height after x and y is allowed, and unused. */
const position = z.tuple([coordinate, coordinate], z.unknown()).transform(([x, y]): Point => [x, y])
const rings = position.array().array()
const circle = z.object({ center: position, radius: numeric })

const typeOf = (json: unknown): string => (isObject(json) ? squash(cellText(json.type)) : '')

function coordinatesOf<T>(geometry: unknown, schema: z.ZodType<T>): T {
  const { data } = schema.safeParse(isObject(geometry) && geometry.coordinates)
  if (!data) throw new CellError('coordinates', 'They must be pairs of numbers, nested as GeoJSON sets out.')
  return data
}

export const polygonsOf = (geometry: unknown): Polygons =>
  typeOf(geometry) === 'polygon' ? [coordinatesOf(geometry, rings)] : coordinatesOf(geometry, rings.array())

export const featuresOf = (json: unknown): unknown[] =>
  isObject(json) && Array.isArray(json.features) ? json.features : asList(json)

const matchers = {
  location: headerMatcher(LOCATION_COLUMNS),
  zone: headerMatcher(ZONE_COLUMNS),
  line: headerMatcher(ROUTE_COLUMNS),
}

function sourceOf(
  properties: Record<string, unknown>,
  kind: keyof typeof matchers,
  row: number,
  problems: SourceRow['problems'],
): SourceRow {
  // Azgaar's markers carry their notes as HTML.
  const { legend, ...others } = properties
  const described =
    typeof legend === 'string' && !('notes' in others) ? { ...others, notes: htmlToText(legend) } : properties
  const entries = Object.entries(described)
    .map(([header, value]) => ({ header: header.trim(), text: cellText(value) }))
    .filter(({ text }) => !isBlank(text))
  const targets = matchers[kind](entries.map(({ header }) => header))
  const cells = entries.map(({ header, text }, at) => ({
    header: customName(header),
    target: targets[at] ?? CUSTOM,
    text,
  }))
  if (targets.includes('name') || kind === 'line') return { row, problems, cells }
  const name = `${upperFirst(kind)} ${row}`
  problems.push(notice(`It has no name, so it is called ${quoted(name)}.`, row))
  return { row, problems, cells: [...cells, { header: 'name', target: 'name', text: name }] }
}

/** The circle that the properties describe, as long as the outline has not been redrawn since. */
function circleIn(properties: Record<string, unknown>, outline: Polygons): Shape | undefined {
  const named = Object.fromEntries(Object.entries(properties).map(([key, value]) => [squash(key), value]))
  const { data } = circle.safeParse(named)
  const fits =
    data &&
    outline.flat(2).every((corner) => Math.abs(distance(corner, data.center) / data.radius - 1) < 0.02)
  return fits ? { kind: 'circle', ...data } : undefined
}

/** The cells that the properties list, as long as the outline still has their bounds and area. */
function cellsListedIn(properties: Record<string, unknown>, polygons: Polygons): Shape | undefined {
  const { data } = cellShape.safeParse({ ...properties, kind: 'cells' })
  if (!data) return undefined
  const measures = (shape: Shape): number[] => [...bounds(shape), area(shape) / data.lattice.size]
  const drawn = measures({ kind: 'polygon', polygons })
  const fits = measures(data).every(
    (measure, at) => Math.abs(measure - (drawn[at] ?? 0)) < 0.02 * data.lattice.size,
  )
  return fits ? data : undefined
}

const withoutRepeats = (path: Point[]): Point[] => path.filter((point, at) => !isEqual(point, path[at - 1]))

/** Adds a feature to the batch. Gives the properties that a zone or line has no field for. */
function readFeature(feature: unknown, row: number, batch: Batch, calendar: Calendar): string[] {
  if (!isObject(feature)) throw new InputError('It is not a GeoJSON feature.')
  const geometry = 'coordinates' in feature ? feature : feature.geometry
  const properties = isObject(feature.properties) ? feature.properties : {}
  const { problems } = batch
  const type = typeOf(geometry)

  if (type === 'polygon' || type === 'multipolygon') {
    const outline = polygonsOf(geometry)
    const exact = circleIn(properties, outline) ?? cellsListedIn(properties, outline)
    const { shape, repaired } = exact ? { shape: exact, repaired: false } : polygonShape(outline)
    const { zone, rest } = readZoneRow(sourceOf(properties, 'zone', row, problems), shape, calendar)
    if (repaired)
      problems.push(notice('Its outline crosses or touches itself, so it became the areas it encloses.', row))
    batch.zones.push(zone)
    return rest.map(({ header }) => header).filter((header) => !exact || !(squash(header) in exact))
  }
  if (type === 'linestring' || type === 'multilinestring') {
    const paths =
      type === 'linestring' ? [coordinatesOf(geometry, position.array())] : coordinatesOf(geometry, rings)
    const { routes, rest } = readRouteRow(
      sourceOf(properties, 'line', row, problems),
      paths.map(withoutRepeats),
    )
    for (const route of routes) batch.routes.push(route)
    return rest.map(({ header }) => header)
  }
  if (geometry == null || type === 'point') {
    const at = geometry == null ? undefined : coordinatesOf(geometry, position)
    batch.locations.push({
      ...readLocationRow(sourceOf(properties, 'location', row, problems), calendar),
      at,
    })
  } else
    throw new CellError(
      'geometry',
      `${quoted(cellText(Object(geometry).type))} is not a Point, LineString or Polygon.`,
    )
  return []
}

function readGeoJson(json: unknown, title: string, { calendar, onProgress }: ReadOptions): Batch {
  const batch = emptyBatch('GeoJSON', 'feature')
  const features = featuresOf(json)
  if (typeOf(json) === 'featurecollection' && features[0] === json)
    throw new InputError('The GeoJSON has no list of features.')
  if (features.length > LIMITS.importRows)
    throw new InputError(`The file has more than ${formatNumber(LIMITS.importRows)} features.`)
  const unused = new Set<string>()
  eachWithProgress(features, onProgress, (feature, index) => {
    if (feature === null) return
    const spare = attempt(batch.problems, index + 1, () => readFeature(feature, index + 1, batch, calendar))
    for (const header of spare ?? []) unused.add(header)
  })
  if (unused.size > 0)
    batch.problems.push(
      notice(`Zones and lines have no field for ${[...unused].slice(0, 20).map(quoted).join(', ')}.`),
    )

  const frame = mapFrameSchema.safeParse(Object(json).map).data
  const points = [
    ...batch.locations.flatMap(({ at }) => (at ? [at] : [])),
    ...batch.zones.flatMap(({ values: { shape } }) => (shape ? toPolygons(shape).flat(2) : [])),
    ...batch.routes.flatMap(({ values: { path = [] } }) => path),
  ]
  // Only our export has a frame or, from a campaign with no map, features that all lack a geometry.
  if (frame || points.length === 0) hideExported(batch)
  if (frame) batch.map = { row: null, id: frame.id, values: { name: frame.name }, initial: frame }
  else if (points.length > 0) batch.map = { row: null, values: { name: title }, initial: frameAround(points) }
  return batch
}

const GEOJSON_TYPE = /^(?:feature(?:collection)?|point|(?:multi)?(?:polygon|linestring))$/

export const geoJsonImporter = jsonImporter({
  hints: { Maps: 'GeoJSON' },
  extensions: ['geojson'],
  recognises: (json) => GEOJSON_TYPE.test(typeOf(asList(json)[0])) || Array.isArray(Object(json).features),
  read: readGeoJson,
})
