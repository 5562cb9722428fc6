import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf, optionalIdOf } from '../descriptor'
import { jsonFields, minutes, text } from './fields'
import { pin } from './location'

/** One of the common kinds, or of those that the rule systems add. */
export type BondKind = string

const monthly = z.object({
  months: z.int().positive().max(LIMITS.year),
  /** The day that is meant, which a short month may lack. */
  on: z.object({ day: z.int().positive(), festival: z.int().min(0) }).optional(),
})

export const bondTable = defineTable({
  noun: 'bond',
  icon: 'Handshake',
  route: { view: 'table' },
  fields: {
    id: idOf('bonds'),
    kind: z.string(),
    spiritId: idOf('spirits'),
    mortalId: idOf('mortals'),
    terms: text,
    spiritOwes: field(text, { label: 'The spirit owes' }),
    mortalOwes: field(text, { label: 'The mortal owes' }),
    since: minutes,
    due: minutes.nullable().default(null),
    /** Minutes or months between one due date and the next; null falls due once. */
    every: z.int().positive().or(monthly).nullable().default(null),
    /** The rule system whose procedures made it, and keep their own figures in `state`. */
    system: z.string().nullable().default(null),
    state: jsonFields.default({}),
  },
})
export type Bond = z.infer<typeof bondTable.schema>

export const logTable = defineTable({
  noun: 'log entry',
  icon: 'NotebookPen',
  route: { view: 'table', tab: 'log' },
  fields: {
    id: idOf('log'),
    at: minutes,
    /** Orders the entries of one minute. */
    sequence: z.int(),
    title: field(z.string(), { searched: true }),
    lines: field(z.array(z.string()).default([]), { searched: true }),
    annotation: text,
    /** The session during which it was written. */
    sessionId: optionalIdOf('sessions'),
  },
})
export type LogEntry = z.infer<typeof logTable.schema>

/** Where travellers will be at a time, and the crossing that brings them there, if one does. */
const waypoint = z.object({
  time: minutes,
  party: pin.nullable(),
  locationId: optionalIdOf('locations'),
  /** It outlasts the crossing, so that one that is deleted bars the way. */
  through: z
    .object({ crossingId: optionalIdOf('crossings') })
    .nullable()
    .default(null),
})
export type Waypoint = z.infer<typeof waypoint>

/** What is happening at the table now. */
export const sceneSchema = z.object({
  locationId: optionalIdOf('locations'),
  party: pin.nullable().default(null),
  /** How far the party has come on each map, in map units, until the GM puts that on the clock or dismisses it. */
  journey: z.array(z.object({ mapId: idOf('maps'), length: z.number().positive() })).default([]),
  /** What is left of the way that the party has set out on. It follows that as the clock moves. */
  trip: z.array(waypoint).default([]),
  /** The part of a minute that has been spent in realms, and is not on the clock yet. */
  spareMinute: z.number().min(0).lt(1).default(0),
  spiritIds: z.array(idOf('spirits')).default([]),
  mortalIds: z.array(idOf('mortals')).default([]),
  /** A fight or ritual under way, by system id. */
  state: z.record(z.string(), jsonFields).default({}),
  /** When and where each fight or trance was last played, by an id that its rule system gives it. */
  lastPlayed: z
    .array(
      z.object({
        id: z.string(),
        at: minutes,
        locationId: optionalIdOf('locations'),
        party: pin.nullable().default(null),
      }),
    )
    .default([]),
  /** Minutes the party takes to travel one kilometre. */
  pace: z.number().positive().default(15),
})
export type Scene = z.infer<typeof sceneSchema>
