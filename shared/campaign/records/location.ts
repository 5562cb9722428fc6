import { z } from 'zod'
import { conditionSchema } from './calendar'
import { customFields, described, flag, id, line, optionalId } from './fields'
import { point } from '@shared/base/geometry/schema'
import { veilSite } from './veil'

export const LOCATION_ICONS = [
  'pin',
  'village',
  'town',
  'castle',
  'tower',
  'temple',
  'inn',
  'mill',
  'camp',
  'ruin',
  'grave',
  'stones',
  'cave',
  'mine',
  'forest',
  'mountain',
  'water',
  'bridge',
  'harbour',
  'battle',
  'portal',
] as const
export type LocationIcon = (typeof LOCATION_ICONS)[number]

export const pin = z.object({ mapId: id, at: point })
export type Pin = z.infer<typeof pin>

export const locationSchema = z.object({
  ...described,
  ...veilSite,
  parentId: optionalId,
  pin: pin.nullable().default(null),
  icon: z.enum(LOCATION_ICONS).default('pin'),
  custom: customFields,
})
export type Location = z.infer<typeof locationSchema>

/** A way between two locations, usually one of them in a realm. */
export const crossingSchema = z.object({
  id,
  name: line.default(''),
  fromId: id,
  toId: id,
  oneWay: flag,
  condition: conditionSchema.nullable().default(null),
  revealed: flag,
})
export type Crossing = z.infer<typeof crossingSchema>
