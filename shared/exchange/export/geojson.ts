import {
  placesOutward,
  type Campaign,
  type CampaignMap,
  type Location,
  type Point,
  type Route,
  type Zone,
} from '@shared/campaign'
import {
  closeRing,
  movedAxes,
  movedPoint,
  reversed,
  signedArea,
  toPolygons,
  type Ring,
} from '@shared/base/geometry'
import { fromFile } from '@shared/world/maps'
import { customHeader, fieldValues, headerNames, type Column, type Written } from '../columns/column'
import {
  LOCATION_COLUMNS,
  mapFrameSchema,
  ROUTE_COLUMNS,
  siteValues,
  writtenLocation,
  ZONE_COLUMNS,
} from '../columns/sites'
import type { Exporter } from './exporter'

type Shift = (point: Point) => Point

/** Back to the coordinates of the file that the map came from. Rounding undoes the error of the two moves. */
function toFile(map: CampaignMap): Shift {
  if (!map.origin) return (point) => point
  const back = reversed(fromFile(map))
  return (point) => movedPoint(point, back).map((length) => Number(length.toPrecision(14))) as Point
}

function propertiesOf(columns: Column[], { values, custom }: Written): object {
  const taken = new Set(columns.flatMap(headerNames))
  const own = columns.flatMap(({ key, usually }) => {
    const value = values[key]
    return value == null || value === usually || /^(?:""|\[\]|\{\})$/.test(JSON.stringify(value))
      ? []
      : [[key, value]]
  })
  return Object.fromEntries([
    ...own,
    ...Object.entries(custom).map(([name, text]) => [customHeader(name, taken), text]),
  ])
}

/** GeoJSON wants outer rings anticlockwise and holes clockwise. */
const withGeoJsonWinding = (ring: Ring, index: number): Ring =>
  signedArea(ring) > 0 === (index === 0) ? ring : ring.toReversed()

function zoneFeature(campaign: Campaign, zone: Zone, shift: Shift): object {
  const { shape } = zone
  const polygons = toPolygons(shape).map((rings) =>
    rings.map((ring, index) => closeRing(withGeoJsonWinding(ring, index)).map(shift)),
  )
  return {
    type: 'Feature',
    properties: {
      ...propertiesOf(ZONE_COLUMNS, { values: siteValues(campaign, 'zones', zone), custom: {} }),
      ...(shape.kind === 'circle' && { center: shift(shape.center), radius: shape.radius }),
      ...(shape.kind === 'cells' && {
        lattice: movedAxes(shape.lattice, reversed(fromFile(campaign.maps.get(zone.mapId) ?? {}))),
        runs: shape.runs,
      }),
    },
    geometry:
      polygons.length === 1
        ? { type: 'Polygon', coordinates: polygons[0] }
        : { type: 'MultiPolygon', coordinates: polygons },
  }
}

/** A LineString needs two points, so a label that stands on one has it twice. */
const routeFeature = (route: Route, shift: Shift): object => ({
  type: 'Feature',
  properties: {
    kind: route.kind,
    ...propertiesOf(ROUTE_COLUMNS, {
      values: { ...fieldValues(ROUTE_COLUMNS, route), id: route.id },
      custom: {},
    }),
  },
  geometry: {
    type: 'LineString',
    coordinates: (route.path.length > 1 ? route.path : [...route.path, ...route.path]).map(shift),
  },
})

/** The locations on the map or on none, and whatever they are inside, so that every `parent` can be found. */
function locationsFor(campaign: Campaign, map?: CampaignMap): Location[] {
  const all = [...campaign.locations.values()]
  const lines = all.map(({ id }) => placesOutward(campaign, id))
  const kept = new Set(
    lines.filter((line) => [undefined, map?.id].includes(line.find(({ pin }) => pin)?.pin?.mapId)).flat(),
  )
  return all.filter((location) => kept.has(location))
}

/** A map's pins, zones and lines. A location with no pin there is a feature without a geometry. */
export function writeGeoJson(campaign: Campaign, map?: CampaignMap): string {
  const shift: Shift = map ? toFile(map) : (point) => point
  const features = [
    ...locationsFor(campaign, map).map((location) => ({
      type: 'Feature',
      properties: propertiesOf(LOCATION_COLUMNS, writtenLocation(campaign, location)),
      geometry:
        map && location.pin?.mapId === map.id ? { type: 'Point', coordinates: shift(location.pin.at) } : null,
    })),
    ...[...campaign.zones.values()]
      .filter(({ mapId }) => mapId === map?.id)
      .map((zone) => zoneFeature(campaign, zone, shift)),
    ...[...campaign.routes.values()]
      .filter(({ mapId }) => mapId === map?.id)
      .map((route) => routeFeature(route, shift)),
  ]
  const frame = map && mapFrameSchema.parse(map)
  const head = JSON.stringify({ type: 'FeatureCollection', map: frame }).slice(0, -1)
  // A feature to a line: readable, and a fraction of the size of indented coordinates.
  return `${head},"features":[\n${features.map((feature) => JSON.stringify(feature)).join(',\n')}\n]}\n`
}

export const geoJsonExporter: Exporter = {
  id: 'geojson',
  label: 'Map as GeoJSON',
  hint: 'The map’s pins, zones and lines, for mapping tools or another campaign.',
  extension: 'geojson',
  options: ['map'],
  noun: () => 'a map as GeoJSON',
  title: ({ campaign, mapId }) => campaign.maps.get(mapId)?.name,
  write: ({ campaign, mapId }) => writeGeoJson(campaign, campaign.maps.get(mapId)),
}
