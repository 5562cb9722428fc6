import { z } from 'zod'
import { defineTable, field, idOf, optionalIdOf, refTo } from '../../descriptor'
import { described } from '../described'
import { minutes, name, text } from '../fields'

/** Something that the party could work out. No field of it is for players, so they never get one. */
export const truthTable = defineTable({
  noun: 'truth',
  icon: 'KeyRound',
  route: { view: 'story' },
  linkRank: 11,
  fields: { id: idOf('truths'), name, notes: text },
})
export type Truth = z.infer<typeof truthTable.schema>

export const CLUE_SOURCES = ['locations', 'spirits', 'mortals', 'notes'] as const

export const clueTable = defineTable({
  noun: 'clue',
  icon: 'Fingerprint',
  route: { view: 'story' },
  linkRank: 9,
  fields: {
    id: idOf('clues'),
    ...described,
    truthId: optionalIdOf('truths'),
    /** The places, people and papers that can give it. */
    sources: z.array(refTo(CLUE_SOURCES)).default([]),
    foundAt: field(minutes.nullable().default(null), { label: 'Found' }),
  },
})
export type Clue = z.infer<typeof clueTable.schema>
