import { InputError } from '@shared/errors'
import { counted } from '@shared/text'
import type { Change, Diff } from './diff'
import type { Draft } from './draft'
import type { Id, JsonFields } from './records/fields'
import type { TrashEntry } from './records/trash'
import { deletionOf, reinstate, strandedError } from './reinstate'
import { describeRecord, NOUNS, TABLE_NAMES, type ListName } from './tables'
import { parseRecord } from './validate'

const toStored = (deletion: Diff): TrashEntry['changes'] =>
  deletion.map(({ table, before, after }) => ({
    table,
    before: before as JsonFields,
    after: after as JsonFields | null,
  }))

const fromStored = ({ changes }: TrashEntry): Diff =>
  changes.map((stored) => {
    const table = TABLE_NAMES.find((name) => name === stored.table)
    if (!table) throw new InputError('This deleted item is damaged, and cannot be restored.')
    const before = parseRecord(table, stored.before)
    return { table, id: before.id, before, after: stored.after && parseRecord(table, stored.after) } as Change
  })

/** Deletes records as the GM means it: they wait in the trash, with all that went with them. */
export function discard(draft: Draft, table: ListName, ids: readonly Id[], deletedAt: number): void {
  const [first] = ids.flatMap((id) => draft.get(table, id) ?? [])
  if (!first) return
  const deletion = deletionOf(draft.campaign, table, ids)
  draft.apply(deletion)
  draft.put('trash', {
    name: ids.length === 1 ? describeRecord(table, first) : counted(ids.length, NOUNS[table]),
    deletedAt,
    changes: toStored(deletion),
  })
}

/** Puts back what one deletion took. Whatever belongs to something that is still deleted stays in the trash. */
export function restoreDiscarded(draft: Draft, id: Id): void {
  const entry = draft.get('trash', id)
  if (!entry) return
  const deletion = fromStored(entry)
  const stranded = reinstate(draft, deletion)
  const [first] = stranded
  if (!first) return draft.remove('trash', [id])
  if (stranded.length === deletion.length) throw strandedError(first)
  const { table, before } = first.change
  draft.update('trash', id, {
    name: stranded.length === 1 ? describeRecord(table, before ?? {}) : counted(stranded.length, 'record'),
    changes: toStored(stranded.map(({ change }) => change)),
  })
}
