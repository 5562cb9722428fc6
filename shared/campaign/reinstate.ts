import { InputError } from '@shared/errors'
import { isObject } from '@shared/values'
import { sameValue, type Change, type Diff } from './diff'
import { Draft } from './draft'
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
export interface Stranded {
  change: Change
  needs: ListName
}

/**
 * Undoes a deletion in a campaign that may have changed since, and returns what could not come back.
 * `fetchMissing` may put back more, before pointers to what is gone are cut.
 */
export function reinstate(draft: Draft, deletion: Diff, fetchMissing?: () => void): Stranded[] {
  let returning: Change[] = []
  for (const change of deletion) {
    const { table, id, before, after } = change
    const current = draft.get(table, id)
    if (Boolean(after) !== Boolean(current)) continue
    draft.put(table, (current ? revert(current, before, after) : before) as AnyRecord)
    returning.push(change)
  }
  fetchMissing?.()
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
