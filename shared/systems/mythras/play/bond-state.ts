import { z } from 'zod'
import type { Bond } from '@shared/campaign'
import { fieldReader } from '@shared/rules'

export const VESSELS = ['fetish', 'place', 'creature', 'corpse'] as const
export type Vessel = (typeof VESSELS)[number]

export const bindingSchema = z.object({
  vessel: z.enum(VESSELS).default('fetish'),
  /** The greatest Intensity that has been paid for. */
  capacity: z.number().default(0),
  /** Out of its fetish. */
  called: z.boolean().default(false),
})

const readBinding = fieldReader(bindingSchema, 'In a Mythras binding')

export const bindingIn = (bond: Bond): ReturnType<typeof readBinding> => readBinding(bond.state)

export const possessionSchema = z.object({
  form: z.enum(['Dominant', 'Passive', 'Covert']).default('Passive'),
})

const readPossession = fieldReader(possessionSchema, 'In a Mythras possession')
export const formOf = (bond: Bond): ReturnType<typeof readPossession>['form'] =>
  readPossession(bond.state).form
