import { z } from 'zod'
import { customFields, described, face, flag, jsonFields, line, optionalId, text } from './fields'
import { image } from '@shared/base/images/schema'

/** One rule system's view of a spirit or mortal. Only inputs are stored; the rest is derived. */
export const sheetSchema = z.object({
  /** An id from the system's catalogue of kinds, or free text. */
  kind: line.default(''),
  /** Shaped by the system's own schema. */
  fields: jsonFields.default({}),
  /** The GM's values in place of derived ones, by key. */
  overrides: z.record(z.string(), z.union([z.number(), line])).default({}),
  /** The system it was converted from, until the GM edits it. */
  convertedFrom: z.string().nullable().default(null),
})
export type Sheet = z.infer<typeof sheetSchema>

const being = {
  ...described,
  portrait: image.nullable().default(null),
  /** A spirit's haunt, or where a mortal is found. */
  locationId: optionalId,
  /** By system id. The first is the one shown when no system is asked for. */
  sheets: z.record(z.string(), sheetSchema).default({}),
  /** A mortal who is dead, or a spirit that is destroyed. */
  ended: flag,
  /** What play has changed (spent points, timers), by system id. */
  state: z.record(z.string(), jsonFields).default({}),
  custom: customFields,
}

export const ATTITUDES = ['friendly', 'neutral', 'hostile'] as const

export const spiritSchema = z.object({
  ...being,
  /** Any word, or the id of a homebrew kind. Show it with `nameOf`. */
  kind: line.default(''),
  /** One of ATTITUDES, or the GM's own word. */
  attitude: line.default(''),
  face,
  /** Its name on the spirit side. Like `trueName`, `wants` and `taboo`, it is never shown to players. */
  spiritName: line.default(''),
  trueName: line.default(''),
  looks: text,
  wants: text,
  taboo: text,
  holyExempt: flag,
})
export type Spirit = z.infer<typeof spiritSchema>

export const mortalSchema = z.object({ ...being, role: z.enum(['pc', 'npc']).default('npc') })
export type Mortal = z.infer<typeof mortalSchema>

export type Being = Spirit | Mortal

/** What a copy starts with, whatever play has done to the original. */
export const UNPLAYED: Pick<Being, 'ended' | 'state'> = { ended: false, state: {} }
