import { z } from 'zod'
import { cellShape, lattice, point, polygons } from '@shared/base/geometry/schema'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf, optionalIdOf } from '../descriptor'
import { publicName, revealed } from './described'
import { flag, line, name } from './fields'
import { image } from '@shared/base/images/schema'
import { LOCATION_ICONS } from './location'
import { mapSource } from './map-source'
import { lawsSchema } from './laws'
import { veilSite } from './veil'
import { TERRAINS } from './zone'

const region = z.object({ biome: line, colour: z.string().regex(/^#[0-9a-f]{6}$/i), polygons })

/** Each has an entry in `MAP_STYLES` and a painter. A map stores only its seed, so a released style never changes. */
const STYLE_IDS = [
  'coast',
  'island',
  'inland',
  'marsh',
  'mountains',
  'steppe',
  'desert',
  'tundra',
  'village',
  'town',
  'grounds',
  'adrift',
  'underworld',
  'tree',
  'mirror',
  'web',
] as const
export type StyleId = (typeof STYLE_IDS)[number]

const seeded = z.object({
  kind: z.literal('terrain'),
  seed: name,
  style: z.enum(STYLE_IDS).default('coast'),
  /** For a place's own map: what the place is and what lay around it. `shore` is the angle to the water, in radians. */
  setting: z
    .object({ icon: z.enum(LOCATION_ICONS), ground: z.enum(TERRAINS), shore: z.number().nullable() })
    .optional(),
})

/** The land's outline, and its heights from 0 to 100 in rows from the top. The shore is at 20. */
const relief = z.object({ coast: polygons, columns: z.int().positive(), heights: z.array(z.int()) })

const pictured = z.object({ kind: z.literal('image'), image })
/** Land as coloured regions on a sea, as map generators export it. */
const regions = z.object({ kind: z.literal('regions'), regions: z.array(region), relief: relief.optional() })

/** What a mirror reflects: a copy of another map's picture, which outlives that map. */
const original = z.object({
  mapId: optionalIdOf('maps'),
  width: z.number().positive(),
  height: z.number().positive(),
  background: z.discriminatedUnion('kind', [pictured, seeded, regions]).nullable(),
  /** Players may see all of it, whatever they know of that map. */
  open: z.boolean().optional(),
})

const generated = seeded.extend({ original: original.optional() })
export type GeneratedBackground = z.infer<typeof generated>

const background = z.discriminatedUnion('kind', [pictured, generated, regions])
export type MapBackground = z.infer<typeof background>
export type RegionsBackground = Extract<MapBackground, { kind: 'regions' }>

/** A world's land in its generator's pixels, with y up. */
const land = regions.extend({ width: z.number().positive(), height: z.number().positive() })
export type Land = z.infer<typeof land>

/** One sweep of a round brush along a path, or over cells of a grid, which lifts the fog or lays it again. */
const fogStroke = z.union([
  z.object({ lifts: z.boolean(), radius: z.number().positive(), path: z.array(point).min(1) }),
  cellShape.extend({ lifts: z.boolean() }),
])
export type FogStroke = z.infer<typeof fogStroke>

const fog = z.object({
  /** Whether the map is clear before any stroke. */
  lifted: flag,
  /** Oldest first, in map units. */
  strokes: z
    .array(fogStroke)
    .max(
      LIMITS.fogStrokes,
      `are more than ${LIMITS.fogStrokes}; reveal or hide the whole map to start afresh`,
    )
    .default([]),
})
export type Fog = z.infer<typeof fog>

const grid = lattice.extend({ forPlayers: flag })
export type Grid = z.infer<typeof grid>

/** A rectangle in map units, turned anticlockwise about its bottom left corner. */
const place = z.object({
  origin: point,
  angle: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
})

const scale = z.object({ metresPerUnit: z.number().positive(), unit: z.enum(['m', 'km', 'ft', 'mi']) })

export const mapTable = defineTable({
  noun: 'map',
  icon: 'Map',
  route: { view: 'atlas' },
  linkRank: 6,
  fields: {
    id: idOf('maps'),
    name: publicName,
    /** In map units. An image is stretched over them, so a sharper one moves nothing. */
    width: field(z.number().positive().default(1000), { players: true }),
    height: field(z.number().positive().default(700), { players: true }),
    /** Where the bottom left corner lies in the coordinates of the GeoJSON it came from, if not at 0, 0. */
    origin: field(point.optional(), { players: true }),
    /** How far new pictures have turned those coordinates about that corner, in radians anticlockwise. */
    angle: field(z.number().optional(), { players: true }),
    background: field(background.nullable().default(null), { players: true }),
    /** The spirit face's own image; without one, it is derived from the background. */
    spiritImage: image.nullable().default(null),
    /** Where that image lies, once a new picture has moved it. Otherwise it covers the map. */
    spiritPlace: place.optional(),
    /** A realm exists only in the spirit world. */
    realm: field(flag, { players: true }),
    /** They hold only while it is a realm. */
    laws: lawsSchema.prefault({}),
    scale: field(scale.nullable().default(null), { players: true }),
    grid: field(grid.nullable().default(null), { players: true }),
    source: mapSource.optional(),
    /** The land of that world, once an image has taken its place. Travel still goes by it. */
    land: land.optional(),
    base: veilSite.base,
    /** The location that opens this map. */
    locationId: field(optionalIdOf('locations'), { players: true, onDelete: 'delete', liesInside: true }),
    revealed,
    /** What players cannot see of a revealed map: at first, all of it. */
    fog: field(fog.prefault({}), { players: true }),
  },
})
export type CampaignMap = z.infer<typeof mapTable.schema>
