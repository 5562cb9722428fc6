/** A campaign's tables as stored, in any version of the format and not yet validated. */
export type StoredTables = Record<string, readonly unknown[]>

export type StoredRecord = Record<string, unknown>

export type Migration = (tables: StoredTables) => StoredTables

export const isStoredRecord = (value: unknown): value is StoredRecord =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** One migration that runs these in order. */
export const inOrder =
  (migrations: readonly Migration[]): Migration =>
  (tables) =>
    migrations.reduce((migrated, migration) => migration(migrated), tables)

/**
 * Rewrites every record of a table, and the copies of them that wait in the trash.
 * Whatever is not a record is left as it is, for validation to refuse.
 */
export function mapRecords(
  tables: StoredTables,
  table: string,
  rewrite: (record: StoredRecord) => StoredRecord,
): StoredTables {
  const rewritten = (value: unknown): unknown => (isStoredRecord(value) ? rewrite(value) : value)
  const inChange = (change: unknown): unknown =>
    isStoredRecord(change) && change.table === table
      ? { ...change, before: rewritten(change.before), after: rewritten(change.after) }
      : change
  const inEntry = (entry: unknown): unknown =>
    isStoredRecord(entry) && Array.isArray(entry.changes)
      ? { ...entry, changes: entry.changes.map(inChange) }
      : entry
  return {
    ...tables,
    ...(tables.trash && { trash: tables.trash.map(inEntry) }),
    ...(tables[table] && { [table]: tables[table].map(rewritten) }),
  }
}
