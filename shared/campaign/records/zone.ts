import { z } from 'zod'
import { shape } from '@shared/base/geometry/schema'
import { described, id } from './fields'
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
