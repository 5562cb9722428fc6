import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { described, id, point } from './fields'
import { polygons } from './map'
import { veilSite } from './veil'

export const TERRAINS = [
  'plains',
  'farmland',
  'settlement',
  'forest',
  'marsh',
  'hills',
  'mountains',
  'water',
  'desert',
  'barren',
  'ruins',
  'burial ground',
] as const
export type Terrain = (typeof TERRAINS)[number]

const shape = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('polygon'),
    polygons: polygons
      .min(1)
      .refine((all) => all.flat(2).length <= LIMITS.zoneCorners, `has over ${LIMITS.zoneCorners} corners`),
  }),
  z.object({ kind: z.literal('circle'), center: point, radius: z.number().positive() }),
])
export type Shape = z.infer<typeof shape>

export const zoneSchema = z.object({
  ...described,
  ...veilSite,
  mapId: id,
  shape,
  terrain: z.enum(TERRAINS).nullable().default(null),
  /** Levels that the GM set, by source of mana; the terrain suggests the rest. */
  mana: z.record(z.string(), z.int().min(0).max(4)).default({}),
})
export type Zone = z.infer<typeof zoneSchema>
