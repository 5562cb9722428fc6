import { InputError } from '@shared/errors'

/** A campaign's tables as stored, in any version of the format and not yet validated. */
export type StoredTables = Record<string, readonly unknown[]>

export type Migration = (tables: StoredTables) => StoredTables

/** The version of the records, in the database, the journal and every file. */
export const FORMAT_VERSION = 1

/** Append only: the first turns version 1 into version 2, and so on. */
export const MIGRATIONS: readonly Migration[] = []

/** Data that only a later Veilkeeper understands. It is not damaged, and must be left as it is. */
export class NewerFormatError extends InputError {
  constructor(subject: string) {
    super(`${subject} was saved by a newer Veilkeeper. Update Veilkeeper to open it; nothing was changed.`)
  }
}

export const migrate = (tables: StoredTables, from: number, migrations = MIGRATIONS): StoredTables =>
  migrations.slice(from - 1).reduce((migrated, step) => step(migrated), tables)
