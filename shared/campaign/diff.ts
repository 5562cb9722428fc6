import { sameValue } from '@shared/base/values'
import type { Id } from './records/fields'
import type { Settings } from './records/settings'
import {
  findRecord,
  recordsOf,
  TABLE_NAMES,
  type AnyRecord,
  type Campaign,
  type ListName,
  type RecordOf,
  type TableName,
} from './tables'

/** One record added (`before` is null), changed, or removed (`after` is null). */
export type Change = {
  [T in TableName]: { table: T; id: Id; before: RecordOf<T> | null; after: RecordOf<T> | null }
}[TableName]

/** What one edit did. Saving, undo, search and the journal all work from diffs. */
export type Diff = readonly Change[]

export const reverseDiff = (diff: Diff): Diff =>
  diff.map((change) => ({ ...change, before: change.after, after: change.before }) as Change)

export function applyDiff(campaign: Campaign, diff: Diff): Campaign {
  let { settings } = campaign
  const copies: Partial<Record<ListName, Map<Id, AnyRecord>>> = {}
  for (const { table, id, after } of diff) {
    if (table === 'settings') {
      settings = after as Settings
      continue
    }
    const records = (copies[table] ??= new Map<Id, AnyRecord>(campaign[table]))
    if (after) records.set(id, after)
    else records.delete(id)
  }
  return { ...campaign, ...copies, settings } as Campaign
}

/** One diff with the effect of `first` and then `second`. */
export function joinDiffs(first: Diff, second: Diff): Diff {
  const joined = new Map<string, Change>()
  for (const change of [...first, ...second]) {
    const key = `${change.table}/${change.id}`
    const earlier = joined.get(key)
    joined.set(key, earlier ? ({ ...change, before: earlier.before } as Change) : change)
  }
  return [...joined.values()].filter(({ before, after }) => before ?? after)
}

/** The changes that would turn one campaign into another. */
export const diffCampaigns = (from: Campaign, to: Campaign): Diff =>
  TABLE_NAMES.flatMap((table) => {
    const ids = new Set([...recordsOf(to, table), ...recordsOf(from, table)].map(({ id }) => id))
    return [...ids].flatMap((id) => {
      const [before = null, after = null] = [findRecord(from, table, id), findRecord(to, table, id)]
      return sameValue(before, after) ? [] : [{ table, id, before, after } as Change]
    })
  })
