import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf } from '../descriptor'
import { portrait } from './being'
import { custom, described } from './described'

const path = z.string().max(LIMITS.pathLength, `is longer than ${LIMITS.pathLength} characters`)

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
    /** Such as `Lore/Gods`, or blank at the top. A folder exists while it has a note. */
    folder: field(path.default(''), { searched: true }),
    custom,
  },
})
export type Note = z.infer<typeof noteTable.schema>
