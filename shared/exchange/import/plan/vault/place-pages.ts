import {
  NOTE_BECOMES,
  NOUNS,
  restoreDiscarded,
  turnInto,
  type Draft,
  type Id,
  type PageTable,
  type RefTo,
  type VaultFile,
} from '@shared/campaign'
import { attemptFile, inFile, notice, type Problem } from '../../batch'
import { pageName, type Page } from '../../vault/page'
import type { VaultPage } from '../../vault/read'
import { fingerprint } from '../fingerprint'
import type { PlannedRecord, PlanOptions } from '../plan'
import type { KnownVault } from './known-vault'
import { UnfiledRecords } from './unfiled'

/** A file that the import leaves alone, unless the GM ticks it. */
export interface ListedFile {
  /** Its row's. */
  id: Id
  name: string
  path: string
}

/** A page that was chosen, and the record that it is to be. */
export interface FiledPage extends RefTo<PageTable> {
  page: Page
  /** As it is to be remembered. */
  row: VaultFile
  identity?: PlannedRecord['identity']
}

/** Hands out ids that are the same at every try, and that no record has or had. */
export function idMaker({ original }: Draft): (wanted: Id) => Id {
  const { locations, spirits, mortals, courts, sessions, notes, pictures, vaultFiles, trash } = original
  const tables = [locations, spirits, mortals, courts, sessions, notes, pictures, vaultFiles]
  const deleted = [...trash.values()].flatMap(({ changes }) => changes.map(({ before }) => before.id))
  const taken = new Set<unknown>([...tables.flatMap((table) => [...table.keys()]), ...deleted])
  return (wanted) => {
    let id = wanted
    while (taken.has(id)) id = `file-${fingerprint(id)}`
    taken.add(id)
    return id
  }
}

export const rowIdFor = (vault: string, path: string): Id => `file-${fingerprint([vault, path])}`

/** Says which record each page of a vault is. */
export class PagePlacer {
  /** The pages whose records were deleted here. */
  readonly deleted: ListedFile[] = []
  /** For each note that has become something else, its new id. */
  readonly heirs = new Map<Id, Id>()
  readonly problems: Problem[] = []
  readonly #unfiled: UnfiledRecords
  readonly #revived: ReadonlySet<Id>
  /** By row, the entry in the trash that holds its record. */
  readonly #entries: Map<unknown, Id>

  constructor(
    private readonly draft: Draft,
    private readonly known: KnownVault,
    private readonly freeId: (wanted: Id) => Id,
    private readonly options: PlanOptions,
  ) {
    this.#unfiled = new UnfiledRecords(draft.original)
    this.#revived = new Set(options.revived)
    this.#entries = new Map(
      [...draft.original.trash.values()].flatMap(({ id, changes }) =>
        changes.flatMap(({ table, before }) => (table === 'vaultFiles' ? [[before.id, id] as const] : [])),
      ),
    )
  }

  /** Takes the ticked pages' records out of the trash. */
  revive(files: VaultPage[]): void {
    for (const file of files) {
      const { path } = file.page
      const row = this.known.rowsByPath.get(path)
      const entry = (row && this.#entries.get(row.id)) ?? this.#unfiled.trashEntryOf(file)
      if (entry && this.#revived.has(row?.id ?? rowIdFor(this.known.name, this.known.wholePath(path))))
        attemptFile(this.problems, path, () => restoreDiscarded(this.draft, entry))
    }
  }

  /** Undefined for a page that stays deleted. */
  place(file: VaultPage): FiledPage | undefined {
    const path = this.known.wholePath(file.page.path)
    const page = { ...file.page, path }
    const old = this.draft.get('vaultFiles', this.known.rowsByPath.get(file.page.path)?.id)
    const rowId = old?.id ?? this.freeId(rowIdFor(this.known.name, path))
    const isCopy = this.options.mode === 'copy'
    const wasTrashed = !isCopy && this.#unfiled.trashEntryOf(file) !== undefined
    if (old ? !this.draft.original.vaultFiles.get(old.id)?.record : wasTrashed) {
      this.deleted.push({ id: rowId, name: pageName(page), path })
      if (!old?.record && !this.#revived.has(rowId)) {
        if (old) this.draft.update('vaultFiles', old.id, { path })
        return undefined
      }
    }

    const key = `pages/${path}`
    const namesakes =
      old || isCopy || file.namesItsRecord ? [] : this.#unfiled.offeredFor(file).map(({ id }) => id)
    const restored =
      wasTrashed && this.draft.get('notes', file.id) ? { table: 'notes', id: file.id } : undefined
    const found = (old?.record ??
      restored ??
      (namesakes.length > 0 ? this.#unfiled.take(file, this.options.identities?.[key]) : undefined)) as
      RefTo<PageTable> | undefined
    // A kind that the GM gave a record here stands. A page that is chosen without its folders cannot say its own.
    const wasReadAs = old?.readAs ?? (found?.id.startsWith('file-') ? 'notes' : undefined)
    const hasNewKind = found?.table === wasReadAs && wasReadAs !== file.table && path === file.page.path
    const record = found
      ? hasNewKind
        ? this.#turned(found, file)
        : found
      : { table: file.table, id: this.freeId(file.id) }
    const readAs = old && record === found ? old.readAs : file.table
    const { source, encoding } = file
    return {
      ...record,
      page,
      row: { id: rowId, vault: old?.vault ?? this.known.name, path, readAs, record, source, encoding },
      identity: namesakes.length > 0 ? { key, namesakes, same: found ? found.id : null } : undefined,
    }
  }

  /** A note loses nothing by becoming what its page now says. Any other record might, so it stays as it is. */
  #turned(record: RefTo<PageTable>, { page, table }: VaultPage): RefTo<PageTable> {
    const kind = NOTE_BECOMES.find((each) => each === table)
    if (record.table !== 'notes' || !kind) {
      const message = `It reads as a ${NOUNS[table]}, but is a ${NOUNS[record.table]} here, and stays one.`
      this.problems.push(inFile(page.path, notice(message)))
      return record
    }
    const { into } = turnInto(this.draft, { table: 'notes', id: record.id }, kind, Date.now())
    this.heirs.set(record.id, into.id)
    return into
  }
}
