import { InputError } from '@shared/errors'
import { isObject } from '@shared/values'
import { sameValue, type Change, type Diff } from './diff'
import { Draft } from './draft'
import { lineage } from './places'
import type { Id } from './records/fields'
import type { Location } from './records/location'
import { REFERENCES } from './references'
import { describeRecord, NOUNS, type AnyRecord, type Campaign, type ListName, type TableName } from './tables'

/** What deleting these records would do: all that goes with them, and all that is detached. */
export function deletionOf(campaign: Campaign, table: ListName, ids: readonly Id[]): Diff {
  const deletion = new Draft(campaign)
  deletion.remove(table, ids)
  return deletion.finish()
}

/** Undoes the step from `before` to `after` in each field that has not been changed since. */
function revert(current: unknown, before: unknown, after: unknown): unknown {
  if (sameValue(current, after)) return before
  if (!isObject(current) || !isObject(before) || !isObject(after)) return current
  return Object.fromEntries(
    Object.entries(current).map(([key, value]) => [key, revert(value, before[key], after[key])]),
  )
}

/** The record without its pointers to what no longer exists, or the table of an owner that it lacks. */
function detach(draft: Draft, table: TableName, record: AnyRecord): AnyRecord | ListName {
  let detached = record
  for (const { to, targets, without } of REFERENCES.filter(({ from }) => from === table)) {
    const gone = (id: Id | null | undefined): boolean => id != null && !draft.get(to, id)
    if (!targets(detached).some(gone)) continue
    const kept = without(detached, gone)
    if (!kept && table !== 'locations') return to
    detached = kept ?? { ...(detached as Location), parentId: null }
  }
  return detached
}

/** A removed record that cannot return, because what it belongs to is gone. */
interface Stranded {
  change: Change
  needs: ListName
}

/** Undoes a deletion in a campaign that may have changed since, and returns what could not come back. */
export function reinstate(draft: Draft, deletion: Diff): Stranded[] {
  let returning: Change[] = []
  for (const change of deletion) {
    const { table, id, before, after } = change
    const current = draft.get(table, id)
    if (Boolean(after) !== Boolean(current)) continue
    draft.put(table, (current ? revert(current, before, after) : before) as AnyRecord)
    returning.push(change)
  }
  const stranded: Stranded[] = []
  // Leaving one record out can strand another that belongs to it.
  for (let count = -1; count !== returning.length;) {
    count = returning.length
    returning = returning.filter((change) => {
      const detached = detach(draft, change.table, draft.get(change.table, change.id) as AnyRecord)
      if (typeof detached !== 'string') return draft.put(change.table, detached)
      draft.apply([{ ...change, after: null }])
      stranded.push({ change, needs: detached })
      return false
    })
  }
  return stranded
}

export const strandedError = ({ change, needs }: Stranded): InputError =>
  new InputError(
    `The ${describeRecord(change.table, change.before ?? {})} belongs to a ${NOUNS[needs]} that is gone. Bring that back first.`,
  )

/**
 * Makes one record as it is in `earlier`, and returns whatever went with it. A map comes back with its
 * zones and pins as they were, and a place with the deleted places around it, which its Veil depends on.
 * Nothing made since is removed.
 */
export function bringBack(draft: Draft, earlier: Campaign, table: TableName, id: Id): void {
  if (table === 'settings')
    return void reinstateOver(draft, [{ table, id, before: earlier.settings, after: null }])
  const [, parent] = table === 'locations' ? lineage(earlier, id) : []
  if (parent && !draft.get('locations', parent.id)) bringBack(draft, earlier, table, parent.id)
  const deletion = deletionOf(earlier, table, [id])
  const isRoot = (change: Change): boolean => change.table === table && change.id === id
  const isRewound = (change: Change): boolean =>
    isRoot(change) || (table === 'maps' && change.table === 'zones')
  const changes = deletion.map((change): Change => {
    if (table !== 'maps' || change.table !== 'locations' || !change.before) return change
    const current = draft.get('locations', change.id)
    return current
      ? { ...change, before: { ...current, pin: change.before.pin }, after: current }
      : { ...change, after: null }
  })
  const stranded = reinstateOver(draft, changes, isRewound).find(({ change }) => isRoot(change))
  if (stranded) throw strandedError(stranded)
}

/** Like `reinstate`, but the chosen records replace their present selves. */
function reinstateOver(
  draft: Draft,
  deletion: Diff,
  chosen: (change: Change) => boolean = () => true,
): Stranded[] {
  const replacing = (change: Change): Change =>
    ({ ...change, after: draft.get(change.table, change.id) ?? null }) as Change
  return reinstate(
    draft,
    deletion.map((change) => (chosen(change) ? replacing(change) : change)),
  )
}
