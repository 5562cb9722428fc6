import { partition } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { sameValue } from '@shared/base/values'
import { groupBy } from '@shared/base/group-by'
import { counted, listed } from '@shared/base/text'
import { type Change, type Diff } from './diff'
import type { Draft } from './draft'
import type { Id, JsonFields } from './records/fields'
import type { TrashEntry } from './records/trash'
import { REFERENCES } from './references'
import { deletionOf, isStranded, refilled, reinstate, strandedError, type Waiting } from './reinstate'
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
 * `letGo` cuts the pointers that only a rule system knows of, and restoring undoes that too.
 * Returns their entry there, unless none of them exists.
 */
export function discard(
  draft: Draft,
  table: ListName,
  ids: readonly Id[],
  deletedAt: number,
  letGo?: (draft: Draft) => void,
): TrashEntry | undefined {
  const [first] = ids.flatMap((id) => draft.get(table, id) ?? [])
  if (!first) return undefined
  const deletion = deletionOf(draft.campaign, table, ids, letGo)
  const name =
    ids.length === 1 ? describeRecord(table, first, draft.campaign) : counted(ids.length, NOUNS[table])
  draft.apply(deletion)
  return draft.put('trash', {
    name: describeDeletion(name, new Set(ids), deletion),
    deletedAt,
    changes: toStored(deletion),
  })
}

export const removalsIn = ({ changes }: TrashEntry): TrashEntry['changes'] =>
  changes.filter(({ after }) => !after)

/** The entry that holds each deleted record, by table and id. Of several, it is the latest. */
const holdersIn = ({ campaign }: Draft): Map<string, Id> =>
  new Map(
    [...campaign.trash.values()].flatMap((entry) =>
      removalsIn(entry).map(({ table, before }) => [`${table}/${String(before.id)}`, entry.id] as const),
    ),
  )

/** Whether the place is there, once any deletion in the trash that took it has been undone. */
export function restorePlace(draft: Draft, id: Id): boolean {
  const holder = draft.get('locations', id) ? undefined : holdersIn(draft).get(`locations/${id}`)
  if (holder) restoreDiscarded(draft, holder)
  return Boolean(draft.get('locations', id))
}

/**
 * Moves each change to the entry that holds what it needs, so that the order of restoring does not matter.
 * Returns those for which there is none.
 */
function handOver(draft: Draft, waiting: Waiting[], from: Id): Waiting[] {
  if (waiting.length === 0) return []
  const holders = holdersIn(draft)
  const holderOf = ({ needs }: Waiting): Id => holders.get(`${needs.table}/${needs.id}`) ?? from
  // An entry has room for only one version of a record.
  const clashes = (each: Waiting): boolean =>
    isStranded(each) &&
    (draft.get('trash', holderOf(each))?.changes ?? []).some(
      ({ table, before }) => table === each.change.table && before.id === each.change.id,
    )
  const [left, moving] = partition(waiting, (each) => holderOf(each) === from || clashes(each))
  for (const [id, group] of groupBy(moving, holderOf)) {
    const changes = [
      ...(draft.get('trash', id)?.changes ?? []),
      ...toStored(group.map(({ change }) => change)),
    ]
    draft.update('trash', id, { changes })
  }
  return left
}

/** Shows the other deletions where these items came back in a list, so that their own return in order too. */
function keepListsInStep(draft: Draft, restored: TrashEntry): void {
  const keyOf = ({ table, before }: TrashEntry['changes'][number]): string => `${table}/${String(before.id)}`
  const edits = new Map(restored.changes.filter(({ after }) => after).map((edit) => [keyOf(edit), edit]))
  for (const entry of [...draft.campaign.trash.values()]) {
    if (entry.id === restored.id) continue
    const changes = entry.changes.map((change) => {
      const edit = edits.get(keyOf(change))
      if (!edit || !change.after) return change
      const refill = (fields: JsonFields): JsonFields =>
        refilled(fields, edit.before, edit.after) as JsonFields
      return { ...change, before: refill(change.before), after: refill(change.after) }
    })
    if (!sameValue(changes, entry.changes)) draft.update('trash', entry.id, { changes })
  }
}

/** A removed record whose place another version has taken, such as one from a backup. */
function isSuperseded(draft: Draft, { table, id, before, after }: Change): boolean {
  const present = draft.get(table, id)
  return !after && Boolean(present) && !sameValue(present, before)
}

/** The places that a removed record lay directly inside. */
const placesAround = ({ table, before, after }: Change): Id[] =>
  REFERENCES.filter(({ from, atTheTop }) => from === table && atTheTop).flatMap(({ targets }) =>
    before && !after ? targets(before) : [],
  )

/**
 * Puts back what one deletion took. A place's Veil depends on the places around it, so they come back too.
 * Whatever is superseded, or belongs to something that is still deleted, stays in the trash.
 */
export function restoreDiscarded(draft: Draft, id: Id): void {
  const entry = draft.get('trash', id)
  if (!entry) return
  const deletion = fromStored(entry)
  const superseded = deletion.filter((change) => isSuperseded(draft, change))
  const outerIds = deletion.flatMap((change) =>
    draft.get(change.table, change.id) ? [] : placesAround(change),
  )
  const present = (): unknown[] => deletion.map((change) => draft.get(change.table, change.id))
  const atFirst = present()
  const waiting = reinstate(draft, deletion, () =>
    new Set(outerIds).forEach((each) => restorePlace(draft, each)),
  )
  const stranded = waiting.find(isStranded)
  if ((stranded || superseded.length > 0) && sameValue(present(), atFirst))
    throw stranded
      ? strandedError(stranded)
      : new InputError('Another version of this is in the campaign. Delete that to restore this one.')
  keepListsInStep(draft, entry)
  const unclaimed = handOver(draft, waiting, id).filter(isStranded)
  const left = [...superseded, ...unclaimed.map(({ change }) => change)]
  const [first] = left
  if (!first) return draft.remove('trash', [id])
  draft.update('trash', id, {
    name:
      left.length === 1 ? describeRecord(first.table, first.before ?? {}) : counted(left.length, 'record'),
    changes: toStored(left),
  })
}

/** Finishes undoing each deletion whose records have all come back by another way: its pins and haunts return. */
export function tidyTrash(draft: Draft): void {
  const isBack = ({ table, before }: TrashEntry['changes'][number]): boolean =>
    TABLE_NAMES.some((name) => name === table && sameValue(draft.get(name, before.id as Id), before))
  for (const entry of [...draft.campaign.trash.values()])
    if (removalsIn(entry).every(isBack)) restoreDiscarded(draft, entry.id)
}
