import { InputError } from '@shared/base/errors'
import { inOrder, type Migration, type StoredTables } from './stored'
import { toFormat2 } from './to-format-2'

export type { StoredTables } from './stored'
export { unfinishedAction } from './to-format-2/unfinished-action'

/** The version of the records, in the database, the journal and every file. */
export const FORMAT_VERSION = 2

/** Append only: the first turns version 1 into version 2, and so on. */
export const MIGRATIONS: readonly Migration[] = [toFormat2]

/** Data that only a later Veilkeeper understands. It is not damaged, and must be left as it is. */
export class NewerFormatError extends InputError {
  constructor(subject: string) {
    super(`${subject} was saved by a newer Veilkeeper. Update Veilkeeper to open it; nothing was changed.`)
  }
}

export function migrate(tables: StoredTables, from: number, migrations = MIGRATIONS): StoredTables {
  try {
    return inOrder(migrations.slice(from - 1))(tables)
  } catch (error) {
    // A step reads records that nothing has validated yet.
    throw new InputError('The campaign is damaged, and cannot be brought up to date.', { cause: error })
  }
}
