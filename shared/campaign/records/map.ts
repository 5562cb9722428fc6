import { z } from 'zod'
import { point, polygons } from '@shared/base/geometry/schema'
import { LIMITS } from '@shared/base/limits'
import { flag, id, line, name, optionalId } from './fields'
import { image } from '@shared/base/images/schema'
import { veilBase } from './veil'

const region = z.object({ biome: line, colour: z.string().regex(/^#[0-9a-f]{6}$/i), polygons })

const background = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('image'), image }),
  z.object({ kind: z.literal('terrain'), seed: name }),
  /** Land as coloured regions on a sea, as map generators export it. */
  z.object({ kind: z.literal('regions'), regions: z.array(region) }),
])
export type MapBackground = z.infer<typeof background>

/** One sweep of a round brush along a path, which lifts the fog or lays it again. */
const fogStroke = z.object({ lifts: z.boolean(), radius: z.number().positive(), path: z.array(point).min(1) })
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

export const mapSchema = z.object({
  id,
  name,
  /** In map units. An image is stretched over them, so a sharper one moves nothing. */
  width: z.number().positive().default(1000),
  height: z.number().positive().default(700),
  /** Where the bottom left corner lies in the coordinates of the GeoJSON it came from, if not at 0, 0. */
  origin: point.optional(),
  background: background.nullable().default(null),
  /** The spirit face's own image; without one, it is derived from the background. */
  spiritImage: image.nullable().default(null),
  /** A realm exists only in the spirit world. */
  realm: flag,
  scale: z
    .object({ metresPerUnit: z.number().positive(), unit: z.enum(['m', 'km', 'ft', 'mi']) })
    .nullable()
    .default(null),
  base: veilBase.nullable().default(null),
  /** The location that opens this map. */
  locationId: optionalId,
  revealed: flag,
  /** What players cannot see of a revealed map: at first, all of it. */
  fog: fog.prefault({}),
})
export type CampaignMap = z.infer<typeof mapSchema>
