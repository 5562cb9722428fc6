import { z } from 'zod'
import { bondTracker, entryName } from '@shared/rules'

export const VESSELS = ['fetish', 'place', 'creature', 'corpse'] as const
export type Vessel = (typeof VESSELS)[number]

export const bindingState = bondTracker({
  vessel: z.enum(VESSELS).default('fetish'),
  /** The greatest Intensity that has been paid for. */
  capacity: z.number().default(0),
  /** Out of its fetish. */
  called: z.boolean().default(false),
})

export const possessionState = bondTracker({
  form: z.enum(['Dominant', 'Passive', 'Covert']).default('Passive'),
})

/** The conditions are copied at infection, since the illness goes on whatever becomes of the spirit. */
export const illnessState = bondTracker({
  severity: z.string().default(''),
  bouts: z.int().default(0),
  conditions: z.array(z.object({ name: entryName, intensity: z.number(), lasting: z.boolean() })).default([]),
})
