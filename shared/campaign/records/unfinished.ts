import { z } from 'zod'
import { defineTable, idOf } from '../descriptor'
import { optionalId } from './fields'

const reply = z.object({
  answer: z.union([z.array(z.number()), z.array(z.string()), z.string(), z.number()]),
  ruled: z.boolean().optional(),
  asked: z.string(),
})

/** A half-finished procedure. It has changed nothing yet. */
export const underwaySchema = z.object({
  systemId: z.string(),
  source: z.enum(['action', 'timer']),
  /** The action's or the timer's. */
  id: z.string(),
  title: z.string(),
  seed: z.string(),
  /** The GM has said to go ahead, though the rules bar it. */
  overruled: z.boolean().default(false),
  /** Rolls are made in the app without stopping. */
  quick: z.boolean().default(false),
  replies: z.array(reply).default([]),
})
export type Underway = z.infer<typeof underwaySchema>

/** A rolled encounter. Its seed gives the signs, and the spirit too unless that is one from the roster. */
const encounterRollSchema = z.object({
  systemId: z.string(),
  seed: z.string(),
  locationId: optionalId,
  spiritId: optionalId,
})
export type EncounterRoll = z.infer<typeof encounterRollSchema>

/**
 * What the GM has begun at the Table. It is saved like any record, but changing it is no step to undo.
 * So it cannot follow a deletion and its undoing: whatever its ids name may be gone when it is read.
 */
export const unfinishedTable = defineTable({
  noun: 'unfinished play',
  fields: {
    id: idOf('unfinished'),
    action: underwaySchema.nullable().default(null),
    encounter: encounterRollSchema.nullable().default(null),
  },
})
export type Unfinished = z.infer<typeof unfinishedTable.schema>
