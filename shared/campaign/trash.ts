import { InputError } from '@shared/errors'
import { groupBy } from '@shared/group-by'
import { counted, listed } from '@shared/text'
import { sameValue, type Change, type Diff } from './diff'
import type { Draft } from './draft'
import type { Id, JsonFields } from './records/fields'
import type { TrashEntry } from './records/trash'
import { deletionOf, reinstate, strandedError } from './reinstate'
import { describeRecord, NOUNS, TABLE_NAMES, type ListName, type TableName } from './tables'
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

/** A deletion and what it took along: `map “Fen”, with 3 zones and 10 pins`. */
function describeDeletion(name: string, ids: ReadonlySet<Id>, deletion: Diff): string {
  const losses = deletion.flatMap(({ table, id, after }) => {
    if (!after) return ids.has(id) ? [] : [NOUNS[table]]
    return table === 'locations' ? ['pin'] : []
  })
  const counts = [...groupBy(losses, (noun) => noun)].map(([noun, { length }]) => counted(length, noun))
  return counts.length > 0 ? `${name}, with ${listed(counts)}` : name
}

/**
 * Deletes records as the GM means it: they wait in the trash, with all that went with them.
 * Returns their entry there, unless none of them exists.
 */
export function discard(
  draft: Draft,
  table: ListName,
  ids: readonly Id[],
  deletedAt: number,
): TrashEntry | undefined {
  const [first] = ids.flatMap((id) => draft.get(table, id) ?? [])
  if (!first) return undefined
  const deletion = deletionOf(draft.campaign, table, ids)
  draft.apply(deletion)
  const name = ids.length === 1 ? describeRecord(table, first) : counted(ids.length, NOUNS[table])
  return draft.put('trash', {
    name: describeDeletion(name, new Set(ids), deletion),
    deletedAt,
    changes: toStored(deletion),
  })
}

const removalsIn = ({ changes }: TrashEntry): TrashEntry['changes'] => changes.filter(({ after }) => !after)

const presentSelf = (draft: Draft, { table, before }: TrashEntry['changes'][number]): unknown =>
  TABLE_NAMES.includes(table as TableName) && draft.get(table as TableName, before.id as Id)

/** Drops the entries of which every record has come back, as it was, by another way. */
export function tidyTrash(draft: Draft): void {
  const isBack = (entry: TrashEntry): boolean =>
    removalsIn(entry).every((removal) => sameValue(presentSelf(draft, removal), removal.before))
  draft.remove(
    'trash',
    [...draft.campaign.trash.values()].filter(isBack).map(({ id }) => id),
  )
}

/** A place's Veil depends on the places around it, so they come back first if they are in the trash. */
function restoreParents(draft: Draft, entry: TrashEntry, underWay: readonly Id[]): void {
  const places = removalsIn(entry).filter(({ table }) => table === 'locations')
  const own = new Set(places.map(({ before }) => before.id))
  for (const parentId of new Set(places.map(({ before }) => before.parentId))) {
    if (typeof parentId !== 'string' || own.has(parentId) || draft.get('locations', parentId)) continue
    const holder = [...draft.campaign.trash.values()].findLast(
      (other) =>
        !underWay.includes(other.id) &&
        removalsIn(other).some(({ table, before }) => table === 'locations' && before.id === parentId),
    )
    if (holder) restoreDiscarded(draft, holder.id, underWay)
  }
}

/** Puts back what one deletion took. Whatever belongs to something that is still deleted stays in the trash. */
export function restoreDiscarded(draft: Draft, id: Id, underWay: readonly Id[] = []): void {
  const entry = draft.get('trash', id)
  if (!entry) return
  const deletion = fromStored(entry)
  if (removalsIn(entry).every((removal) => presentSelf(draft, removal)))
    throw new InputError('Another version of this is in the campaign. Delete that to restore this one.')
  restoreParents(draft, entry, [...underWay, id])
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
