import { z } from 'zod'
import { conditionSchema, recurrenceSchema } from './calendar'
import { DAY } from '@shared/base/time'
import { LIMITS } from '@shared/base/limits'
import { face, flag, id, line, minutes, name, optionalId } from './fields'

export const ACTIVITIES = ['wilderness', 'frontier', 'village', 'town', 'city', 'metropolis'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** A base Veil: a level of human activity, or a DC. */
export const veilBase = z.union([z.enum(ACTIVITIES), z.int().min(0).max(99)], {
  error: `must be a whole DC from 0 to 99, or one of ${ACTIVITIES.join(', ')}`,
})
export type VeilBase = z.infer<typeof veilBase>

const veilShift = z.int().min(-99).max(99)

/** What locations and zones both say about the Veil. */
export const veilSite = {
  base: veilBase.nullable().default(null),
  shift: veilShift.default(0),
  dark: flag,
  holy: flag,
  sacred: flag,
  condition: conditionSchema.nullable().default(null),
  face,
  spiritName: line.default(''),
}

/** Something that happened to the Veil at one location or zone. */
export const veilChangeSchema = z
  .object({
    id,
    reason: name,
    locationId: optionalId,
    zoneId: optionalId,
    amount: veilShift,
    start: minutes,
    /** In minutes; null lasts for good. */
    duration: z.int().positive().max(LIMITS.minutes).nullable().default(null),
    fading: flag,
  })
  .refine(
    ({ locationId, zoneId }) => (locationId === null) !== (zoneId === null),
    'needs one location or one zone',
  )
export type VeilChange = z.infer<typeof veilChangeSchema>

/** A calendar event that shifts the Veil, everywhere or within one location. */
export const eventSchema = z.object({
  id,
  name,
  locationId: optionalId,
  shift: veilShift,
  when: recurrenceSchema,
  /** In minutes. */
  duration: z
    .int()
    .positive()
    .max(LIMITS.eventDays * DAY, `is longer than ${LIMITS.eventDays} days`)
    .default(DAY),
})
export type CalendarEvent = z.infer<typeof eventSchema>
