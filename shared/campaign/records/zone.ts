import { z } from 'zod'
import { shape } from '@shared/base/geometry/schema'
import { defineTable, field, idOf } from '../descriptor'
import { described } from './described'
import { attachedTables } from './location'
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

export const zoneTable = defineTable({
  noun: 'zone',
  icon: 'Pentagon',
  route: { view: 'atlas' },
  linkRank: 5,
  fields: {
    id: idOf('zones'),
    ...described,
    ...veilSite,
    mapId: field(idOf('maps'), { players: true }),
    shape: field(shape, { players: true }),
    terrain: field(z.enum(TERRAINS).nullable().default(null), { players: true }),
    /** Levels that the GM set, by source of mana; the terrain suggests the rest. */
    mana: z.record(z.string(), z.int().min(0).max(4)).default({}),
    ...attachedTables,
  },
})
export type Zone = z.infer<typeof zoneTable.schema>
