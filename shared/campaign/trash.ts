import { counted } from '@shared/text'
import { Draft } from './draft'
import type { Id, JsonFields } from './records/fields'
import { describeRecord, NOUNS, type ListName } from './tables'

/** Deletes records as the GM means it: they wait in the trash, with all that went with them. */
export function discard(draft: Draft, table: ListName, ids: readonly Id[], deletedAt: number): void {
  const [first] = ids.flatMap((id) => draft.get(table, id) ?? [])
  if (!first) return
  const deletion = new Draft(draft.campaign)
  deletion.remove(table, ids)
  const diff = deletion.finish()
  draft.apply(diff)
  draft.put('trash', {
    name: ids.length === 1 ? describeRecord(table, first) : counted(ids.length, NOUNS[table]),
    deletedAt,
    changes: diff.map(({ table, before, after }) => ({
      table,
      before: before as JsonFields,
      after: after as JsonFields | null,
    })),
  })
}
