import { inOrder, isStoredRecord, mapRecords, type Migration, type StoredRecord } from '../stored'

const FLAGGED = ['locations', 'zones', 'spirits', 'mortals', 'notes']

const SESSION = { id: 'first-session', name: 'Session 1', order: 1 }

const pinFor = (table: unknown, record: unknown): StoredRecord[] =>
  isStoredRecord(record) && record.tonight === true ? [{ table, id: record.id }] : []

/** The deletion also took its records' pins from the session, so that restoring it puts them back. */
function withUnpinning(entry: unknown): unknown {
  if (!isStoredRecord(entry) || !Array.isArray(entry.changes)) return entry
  const pins = entry.changes
    .filter(isStoredRecord)
    .flatMap(({ table, before, after }) => (after ? [] : pinFor(table, before)))
  if (pins.length === 0) return entry
  const unpinning = { table: 'sessions', before: { ...SESSION, pins }, after: { ...SESSION, pins: [] } }
  return { ...entry, changes: [...entry.changes, unpinning] }
}

const addSession: Migration = (tables) => {
  const pins = FLAGGED.flatMap((table) => (tables[table] ?? []).flatMap((record) => pinFor(table, record)))
  const trash = (tables.trash ?? []).map(withUnpinning)
  const isNeeded = pins.length > 0 || trash.some((entry, index) => entry !== tables.trash?.[index])
  return isNeeded ? { ...tables, trash, sessions: [{ ...SESSION, pins }] } : tables
}

const dropFlag =
  (table: string): Migration =>
  (tables) =>
    mapRecords(tables, table, ({ tonight: _tonight, ...record }) => record)

/** Format 1 had one list for tonight, as a flag on each record. It becomes the pins of a first session. */
export const tonightToSession = inOrder([addSession, ...FLAGGED.map(dropFlag)])
