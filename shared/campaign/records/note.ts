import { z } from 'zod'
import { defineTable, idOf } from '../descriptor'
import { portrait } from './being'
import { described } from './described'

/** A note that stands alone. Its Markdown is in `notes`, as on every other record. */
export const noteTable = defineTable({
  noun: 'note',
  icon: 'ScrollText',
  route: { view: 'notes' },
  linkRank: 4,
  fields: {
    id: idOf('notes'),
    ...described,
    portrait,
    /** A fingerprint of each field as a file last gave it, by which a second import tells the GM's edits. */
    imported: z.record(z.string(), z.string()).optional(),
  },
})
export type Note = z.infer<typeof noteTable.schema>
