import { applyPatch, type RecordChange } from '@shared/archive'
import { findRecord, type Campaign, type Id, type TableName } from '@shared/campaign'

/** What to store under a key; null removes what is there. */
export interface RowChange {
  table: string
  id: Id
  after: unknown
}

/** Stored tables with changes made to them. Throws a PatchMismatch if one does not fit. */
export function withChanges(
  tables: Record<string, unknown[]>,
  changes: readonly RecordChange[],
): Record<string, unknown[]> {
  const changed = new Map<string, Map<Id, unknown>>()
  for (const { table, id, ...change } of changes) {
    const records =
      changed.get(table) ?? new Map(tables[table]?.map((record) => [(record as { id: Id }).id, record]))
    changed.set(table, records)
    const after = 'patch' in change ? applyPatch(records.get(id), change.patch) : change.after
    if (after) records.set(id, after)
    else records.delete(id)
  }
  return { ...tables, ...Object.fromEntries([...changed].map(([table, all]) => [table, [...all.values()]])) }
}

/** The changes that led to `campaign`, in two passes over whole records: each once, however often it changed. */
export function asWholeRecords(changes: readonly RecordChange[], campaign: Campaign): RowChange[][] {
  const [removed, stored] = [new Map<string, RowChange>(), new Map<string, RowChange>()]
  for (const { table, id, ...change } of changes) {
    const key = `${table}/${id}`
    if ('patch' in change || change.after) {
      stored.set(key, { table, id, after: findRecord(campaign, table as TableName, id) ?? null })
    } else {
      stored.delete(key)
      removed.set(key, { table, id, after: null })
    }
  }
  // Removals go first, so that a record which came back takes its new place at the end of its table.
  return [[...removed.values()], [...stored.values()]]
}
