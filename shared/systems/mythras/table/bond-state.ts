import { z } from 'zod'
import type { Bond } from '@shared/campaign'
import { fieldReader } from '@shared/rules'

export const VESSELS = ['fetish', 'place', 'creature', 'corpse'] as const
export type Vessel = (typeof VESSELS)[number]

const readBinding = fieldReader(
  z.object({
    vessel: z.enum(VESSELS).default('fetish'),
    /** The greatest Intensity that has been paid for. */
    capacity: z.int().default(0),
    /** Out of its fetish. */
    called: z.boolean().default(false),
  }),
  'In a Mythras binding',
)

export const bindingIn = (bond: Bond): ReturnType<typeof readBinding> => readBinding(bond.state)

const readPossession = fieldReader(
  z.object({ form: z.enum(['Dominant', 'Passive', 'Covert']).default('Passive') }),
  'In a Mythras possession',
)
export const formOf = (bond: Bond): ReturnType<typeof readPossession>['form'] =>
  readPossession(bond.state).form
