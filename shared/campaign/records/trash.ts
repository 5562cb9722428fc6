import { z } from 'zod'
import { defineTable, idOf } from '../descriptor'
import { jsonFields } from './fields'

/** One deletion, with everything it removed or detached, waiting to be put back. */
export const trashTable = defineTable({
  noun: 'deleted item',
  fields: {
    id: idOf('trash'),
    name: z.string(),
    /** Wall-clock milliseconds, only to show. */
    deletedAt: z.number(),
    changes: z.array(z.object({ table: z.string(), before: jsonFields, after: jsonFields.nullable() })),
  },
})
export type TrashEntry = z.infer<typeof trashTable.schema>
