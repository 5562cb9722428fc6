import { z } from 'zod'
import { portrait } from './being'
import { conditionSchema } from './calendar'
import { defineTable, field, idOf, optionalIdOf } from '../descriptor'
import { custom, described, revealed } from './described'
import { flag, line, text } from './fields'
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

export const pin = z.object({ mapId: idOf('maps'), at: point })
export type Pin = z.infer<typeof pin>

/** Each holds a link, such as `[[Fen tables#By night]]`, so it follows a rename as any link does. */
export const attachedTables = {
  encounterTable: field(text, { detail: true }),
  rumourTable: field(text, { detail: true }),
}

export const locationTable = defineTable({
  noun: 'location',
  icon: 'MapPin',
  route: { view: 'atlas' },
  linkRank: 1,
  fields: {
    id: idOf('locations'),
    ...described,
    portrait,
    ...veilSite,
    parentId: field(optionalIdOf('locations'), {
      label: 'Inside',
      players: true,
      onDelete: 'delete',
      liesInside: true,
    }),
    pin: field(pin.nullable().default(null), { players: true }),
    icon: field(z.enum(LOCATION_ICONS).default('pin'), { players: true }),
    ...attachedTables,
    custom,
  },
})
export type Location = z.infer<typeof locationTable.schema>

/** A way between two locations, usually one of them in a realm. */
export const crossingTable = defineTable({
  noun: 'crossing',
  icon: 'Route',
  fields: {
    id: idOf('crossings'),
    name: field(line.default(''), { players: true }),
    fromId: field(idOf('locations'), { players: true }),
    toId: field(idOf('locations'), { players: true }),
    oneWay: field(flag, { players: true }),
    condition: conditionSchema.nullable().default(null),
    /** Shut whatever its condition says, until the GM or a plot opens it. */
    closed: flag,
    revealed,
  },
})
export type Crossing = z.infer<typeof crossingTable.schema>
