import { mapValues } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { isObject, sameValue } from '@shared/base/values'
import { type Change, type Diff } from './diff'
import { Draft } from './draft'
import { placesOutward } from './places'
import type { Id } from './records/fields'
import { danglingCuts } from './references'
import { describeRecord, NOUNS, type AnyRecord, type Campaign, type ListName, type TableName } from './tables'

/** These places and all within them, which includes those that only a pin puts there. */
function placesWithin(campaign: Campaign, ids: readonly Id[]): Id[] {
  const outer = new Set(ids)
  const inner = [...campaign.locations.keys()].filter((id) =>
    placesOutward(campaign, id).some((place) => outer.has(place.id)),
  )
  return [...ids, ...inner]
}

/** What deleting these records would do: all that goes with them, and all that is detached. */
export function deletionOf(
  campaign: Campaign,
  table: ListName,
  ids: readonly Id[],
  letGo?: (draft: Draft) => void,
): Diff {
  const deletion = new Draft(campaign)
  letGo?.(deletion)
  deletion.remove(table, table === 'locations' ? placesWithin(deletion.campaign, ids) : ids)
  return deletion.finish()
}

/** Undoes the step from `before` to `after` in each field that has not been changed since. */
function revert(current: unknown, before: unknown, after: unknown): unknown {
  if (sameValue(current, after)) return before
  if (Array.isArray(current) && Array.isArray(before) && Array.isArray(after))
    return revertList(current, before, after)
  if (!isObject(current) || !isObject(before) || !isObject(after)) return current
  return Object.fromEntries(
    Object.entries(current).map(([key, value]) => [key, revert(value, before[key], after[key])]),
  )
}

/** Puts each item that a deletion took back after the one it followed, since order can be a story's. */
function putBack(current: unknown[], before: unknown[], after: unknown[]): unknown[] {
  const list = [...current]
  let next = 0
  for (const item of before) {
    const isIt = (each: unknown): boolean => sameValue(each, item)
    if (!after.some(isIt) && !current.some(isIt)) list.splice(next++, 0, item)
    else next += list.slice(next).findIndex(isIt) + 1
  }
  return list
}

/** Undoes the step from `before` to `after` only where it took items from lists. */
export function refilled(current: unknown, before: unknown, after: unknown): unknown {
  if (Array.isArray(current) && Array.isArray(before) && Array.isArray(after))
    return before.length > after.length ? putBack(current, before, after) : current
  if (!isObject(current) || !isObject(before) || !isObject(after)) return current
  return mapValues(current, (value, key) => refilled(value, before[key], after[key]))
}

/** In a list that has been edited since, the items that a deletion took return, and those that it cut are mended. */
function revertList(current: unknown[], before: unknown[], after: unknown[]): unknown[] {
  if (before.length > after.length) return putBack(current, before, after)
  const cut = after.flatMap((item, index) => (sameValue(item, before[index]) ? [] : index))
  return current.map((item) => {
    const found = cut.findIndex((index) => sameValue(after[index], item))
    return found < 0 ? item : before[cut.splice(found, 1)[0] as number]
  })
}

/** A part of a deletion that cannot be undone until another record is back. */
export interface Waiting {
  change: Change
  needs: { table: TableName; id: Id }
}

/** Cuts a returning record's pointers to what no longer exists. Without its owner, it is removed again. */
function detach(draft: Draft, removal: Change): Waiting[] {
  const { table, id } = removal
  const exists = (to: ListName, target: Id): boolean => draft.get(to, target) !== undefined
  const cuts: Waiting[] = []
  for (const { target, before, after } of danglingCuts(table, draft.get(table, id) as AnyRecord, exists)) {
    if (!after) {
      draft.apply([{ ...removal, after: null }])
      return [{ change: removal, needs: target }]
    }
    cuts.push({ change: { table, id, before, after: draft.put(table, after) } as Change, needs: target })
  }
  return cuts
}

/**
 * Undoes a deletion in a campaign that may have changed since, and returns what must wait.
 * `fetchMissing` may put back more, before pointers to what is gone are cut.
 */
export function reinstate(draft: Draft, deletion: Diff, fetchMissing?: () => void): Waiting[] {
  const waiting: Waiting[] = []
  let returning: Change[] = []
  for (const change of deletion) {
    const { table, id, before, after } = change
    const current = draft.get(table, id)
    if (after && !current) waiting.push({ change, needs: { table, id } })
    if (Boolean(after) !== Boolean(current)) continue
    draft.put(table, (current ? revert(current, before, after) : before) as AnyRecord)
    returning.push(change)
  }
  fetchMissing?.()
  // Leaving one record out can strand another that belongs to it.
  for (let count = -1; count !== returning.length;) {
    count = returning.length
    returning = returning.filter((change) => {
      waiting.push(...detach(draft, change))
      return draft.get(change.table, change.id)
    })
  }
  return waiting
}

/** A whole record that cannot return, rather than a pointer. */
export const isStranded = ({ change }: Waiting): boolean => !change.after

export const strandedError = ({ change, needs }: Waiting): InputError =>
  new InputError(
    `The ${describeRecord(change.table, change.before ?? {})} belongs to a ${NOUNS[needs.table]} that is gone. Bring that back first.`,
  )
