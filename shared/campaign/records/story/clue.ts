import { z } from 'zod'
import { defineTable, field, idOf, optionalIdOf, refTo } from '../../descriptor'
import { described } from '../described'
import { minutes, name, text } from '../fields'

/** Something that the party could work out. */
export const truthTable = defineTable({
  noun: 'truth',
  icon: 'KeyRound',
  route: { view: 'story' },
  fields: { id: idOf('truths'), name, notes: text },
})
export type Truth = z.infer<typeof truthTable.schema>

export const clueTable = defineTable({
  noun: 'clue',
  icon: 'Fingerprint',
  route: { view: 'story' },
  linkRank: 9,
  fields: {
    id: idOf('clues'),
    ...described,
    truthId: optionalIdOf('truths'),
    /** The places and people that can give it. */
    sources: z.array(refTo(['locations', 'spirits', 'mortals'])).default([]),
    foundAt: field(minutes.nullable().default(null), { label: 'Found' }),
  },
})
export type Clue = z.infer<typeof clueTable.schema>
