import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf, optionalIdOf, refTo } from '../../descriptor'
import { conditionSchema } from '../calendar'
import { described } from '../described'
import { flag, line, minutes, name, text } from '../fields'
import { veilShift } from '../veil'

export const plotTable = defineTable({
  noun: 'plot',
  icon: 'Hourglass',
  route: { view: 'story' },
  linkRank: 8,
  fields: {
    id: idOf('plots'),
    ...described,
    owner: refTo(['spirits', 'courts', 'mortals']).nullable().default(null),
    /** Its first step waits from this time. */
    start: minutes.default(0),
  },
})
export type Plot = z.infer<typeof plotTable.schema>

const length = z.int().positive().max(LIMITS.minutes)

/** What a step waits for, once the step before it is over. */
const trigger = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('date'), at: minutes }),
  z.object({ kind: z.literal('after'), minutes: length }),
  z.object({ kind: z.literal('condition'), condition: conditionSchema }),
  z.object({ kind: z.literal('veil'), locationId: optionalIdOf('locations'), dc: z.int().min(0).max(99) }),
  z.object({ kind: z.literal('manifestation') }),
])
export type Trigger = z.infer<typeof trigger>

/** Every target is optional, so that a step outlives what it points at, and can say what is missing. */
const effect = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('veil'),
    locationId: optionalIdOf('locations'),
    amount: veilShift,
    duration: length.nullable().default(null),
    fading: flag,
  }),
  z.object({
    kind: z.literal('move'),
    spiritId: optionalIdOf('spirits'),
    locationId: optionalIdOf('locations'),
  }),
  z.object({ kind: z.literal('attitude'), spiritId: optionalIdOf('spirits'), attitude: line }),
  z.object({ kind: z.literal('crossing'), crossingId: optionalIdOf('crossings') }),
  z.object({ kind: z.literal('clue'), clueId: optionalIdOf('clues') }),
])
export type Effect = z.infer<typeof effect>

export const plotStepTable = defineTable({
  noun: 'step',
  icon: 'Footprints',
  fields: {
    id: idOf('plotSteps'),
    plotId: idOf('plots'),
    /** A plot's steps go from the lowest to the highest. */
    order: z.number(),
    name,
    words: field(text, { label: 'What happens' }),
    /** What the party might notice. */
    omen: text,
    locationId: field(optionalIdOf('locations'), { label: 'Where' }),
    trigger,
    /** Set when the GM delays it. */
    notBefore: minutes.nullable().default(null),
    effects: z.array(effect).default([]),
    outcome: z
      .object({ kind: z.enum(['happened', 'averted']), at: minutes })
      .nullable()
      .default(null),
  },
})
export type PlotStep = z.infer<typeof plotStepTable.schema>
