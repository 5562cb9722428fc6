import { applyPatch, type RecordChange } from '@shared/archive'
import type { Id } from '@shared/campaign'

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
