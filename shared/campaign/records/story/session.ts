import { z } from 'zod'
import { defineTable, field, idOf, refTo } from '../../descriptor'
import { custom, described } from '../described'
import { flag, minutes, text } from '../fields'
import { subject, SUBJECT_TABLES } from './refs'

/** What a session can see revealed. */
export const NEWS_TABLES = [...SUBJECT_TABLES, 'crossings', 'relations', 'memberships'] as const

/** The party went to a place, a being came into the scene, a record was revealed, or a clue was found. */
const beat = z.object({
  kind: z.enum(['visited', 'appeared', 'revealed', 'found']),
  what: refTo(NEWS_TABLES),
})
export type Beat = z.infer<typeof beat>

/** One sitting at the table. */
export const sessionTable = defineTable({
  noun: 'session',
  icon: 'Moon',
  route: { view: 'story' },
  linkRank: 10,
  fields: {
    id: idOf('sessions'),
    ...described,
    /** Sessions go from the lowest to the highest. The clock cannot say, since it may go back. */
    order: field(z.number().default(0), { players: true }),
    pins: field(z.array(subject).default([]), { label: 'Pinned' }),
    /** The campaign's time when it began and ended. */
    start: minutes.nullable().default(null),
    end: minutes.nullable().default(null),
    /** In the order in which they happened. */
    beats: field(z.array(beat).default([]), { label: 'What happened' }),
    recap: field(text, { players: true }),
    /** Whether the recap holds words of the GM's, which a new draft would lose. */
    recapEdited: flag,
    custom,
  },
})
export type Session = z.infer<typeof sessionTable.schema>
