import { z } from 'zod'
import { conditionSchema, recurrenceSchema } from './calendar'
import { DAY } from '@shared/base/time'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf, optionalIdOf } from '../descriptor'
import { face, spiritName } from './described'
import { flag, minutes, name, text } from './fields'

export const ACTIVITIES = ['wilderness', 'frontier', 'village', 'town', 'city', 'metropolis'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** A base Veil: a level of human activity, or a DC. */
export const veilBase = z.union([z.enum(ACTIVITIES), z.int().min(0).max(99)], {
  error: `must be a whole DC from 0 to 99, or one of ${ACTIVITIES.join(', ')}`,
})
export type VeilBase = z.infer<typeof veilBase>

export const veilShift = z.int().min(-99).max(99)

/** What locations and zones both say about the Veil. */
export const veilSite = {
  base: field(veilBase.nullable().default(null), { label: 'Base Veil' }),
  shift: field(veilShift.default(0), { column: { always: true, aliases: ['veil shift'] } }),
  dark: field(flag, { column: { always: true } }),
  holy: field(flag, { label: 'Holy ground', column: { always: true, aliases: ['holy ground'] } }),
  sacred: field(flag, {
    label: 'Place of power',
    column: { always: true, aliases: ['sacred ground', 'place of power'] },
  }),
  condition: conditionSchema.nullable().default(null),
  face: { ...face, players: true },
  spiritName,
}

const anyVeilChange = defineTable({
  noun: 'Veil change',
  icon: 'Waves',
  fields: {
    id: idOf('veilChanges'),
    reason: name,
    locationId: field(optionalIdOf('locations'), { onDelete: 'delete' }),
    zoneId: field(optionalIdOf('zones'), { onDelete: 'delete' }),
    amount: veilShift,
    start: minutes,
    /** In minutes; null lasts for good. */
    duration: z.int().positive().max(LIMITS.minutes).nullable().default(null),
    fading: flag,
  },
})

/** Something that happened to the Veil at one location or zone. */
export const veilChangeTable = {
  ...anyVeilChange,
  schema: anyVeilChange.schema.refine(
    ({ locationId, zoneId }) => (locationId === null) !== (zoneId === null),
    'needs one location or one zone',
  ),
}
export type VeilChange = z.infer<typeof veilChangeTable.schema>

/** Something on the calendar, everywhere or within one location. It may shift the Veil there. */
export const eventTable = defineTable({
  noun: 'event',
  icon: 'CalendarDays',
  route: { view: 'story' },
  linkRank: 12,
  fields: {
    id: idOf('events'),
    name,
    description: text,
    locationId: field(optionalIdOf('locations'), { onDelete: 'delete' }),
    shift: veilShift.default(0),
    when: recurrenceSchema,
    /** In minutes. */
    duration: z
      .int()
      .positive()
      .max(LIMITS.eventDays * DAY, `is longer than ${LIMITS.eventDays} days`)
      .default(DAY),
  },
})
export type CalendarEvent = z.infer<typeof eventTable.schema>
