import { compact } from 'es-toolkit'
import {
  NOTE_BECOMES,
  NOUNS,
  PAGE_TABLES,
  restoreDiscarded,
  turnNotes,
  type Draft,
  type Id,
  type PageTable,
  type RefTo,
  type VaultFile,
} from '@shared/campaign'
import { attemptFile, inFile, notice, type Problem } from '../../batch'
import { pageName, type Page } from '../../vault/page'
import type { Vault, VaultPage } from '../../vault/read'
import { fingerprint } from '../fingerprint'
import type { PlannedRecord, PlanOptions } from '../plan'
import type { KnownVault } from './known-vault'
import type { SettledPage } from './settle-bases'
import { UnfiledRecords, withoutProperties } from './unfiled'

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
  readonly #toTurn = new Map<Id, (typeof NOTE_BECOMES)[number]>()
  readonly #revived: ReadonlySet<Id>
  /** By row, the entry in the trash that holds its record. */
  readonly #entries: Map<unknown, Id>

  constructor(
    private readonly draft: Draft,
    private readonly vault: Omit<Vault, 'pages'> & { pages: SettledPage[] },
    private readonly known: KnownVault,
    private readonly freeId: (wanted: Id) => Id,
    private readonly options: PlanOptions,
  ) {
    this.#unfiled = new UnfiledRecords(draft.original, vault.asNotes ? ['notes'] : PAGE_TABLES)
    this.#revived = new Set(options.revived)
    this.#entries = new Map(
      [...draft.original.trash.values()].flatMap(({ id, changes }) =>
        changes.flatMap(({ table, before }) => (table === 'vaultFiles' ? [[before.id, id] as const] : [])),
      ),
    )
  }

  /** Takes the ticked pages' records out of the trash. */
  revive(): void {
    for (const file of this.vault.pages) {
      const { path } = file.page
      const row = this.known.rowsByPath.get(path)
      const entry = (row && this.#entries.get(row.id)) ?? this.#unfiled.trashEntryOf(file)
      if (entry && this.#revived.has(row?.id ?? rowIdFor(this.known.name, this.known.wholePath(path))))
        attemptFile(this.problems, path, () => restoreDiscarded(this.draft, entry))
    }
  }

  /** Every page but those that stay deleted. */
  place(): FiledPage[] {
    const filed = compact(this.vault.pages.map((file) => this.#place(file)))
    const turned = turnNotes(this.draft, this.#toTurn)
    for (const [id, heir] of turned) this.heirs.set(id, heir.id)
    return filed.map((each) => {
      const record = turned.get(each.id)
      return record ? { ...each, ...record, row: { ...each.row, record, readAs: record.table } } : each
    })
  }

  #place(file: SettledPage): FiledPage | undefined {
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
    const namesakes = old || isCopy || file.exported ? [] : this.#unfiled.offeredFor(file).map(({ id }) => id)
    const restored =
      wasTrashed && this.draft.get('notes', file.id) ? { table: 'notes', id: file.id } : undefined
    const found = (old?.record ??
      restored ??
      (namesakes.length > 0 ? this.#unfiled.take(file, this.options.identities?.[key]) : undefined)) as
      RefTo<PageTable> | undefined
    // A kind that the GM gave a record here stands. A page that is chosen without its folders cannot say its own.
    const wasReadAs = old?.readAs ?? (found?.id.startsWith('file-') ? 'notes' : undefined)
    const hasNewKind = found?.table === wasReadAs && wasReadAs !== file.table && path === file.page.path
    const note = !old && wasReadAs && this.draft.get('notes', found?.id)
    if (note) this.draft.update('notes', note.id, { secrets: withoutProperties(note.secrets, page) })
    if (found && hasNewKind) this.#turn(found, file)
    const record = found ?? { table: file.table, id: this.freeId(file.id) }
    const readAs = old?.readAs ?? file.table
    const { source, encoding, earlier, previous, copy } = file
    const { converted = false } = this.vault
    return {
      ...record,
      page,
      row: {
        id: rowId,
        vault: old?.vault ?? this.known.name,
        path,
        readAs,
        record,
        source,
        encoding,
        earlier,
        previous,
        copy,
        converted,
      },
      identity: namesakes.length > 0 ? { key, namesakes, same: found ? found.id : null } : undefined,
    }
  }

  /** A note loses nothing by becoming what its page now says. Any other record might, so it stays as it is. */
  #turn(record: RefTo<PageTable>, { page, table }: VaultPage): void {
    const kind = NOTE_BECOMES.find((each) => each === table)
    const message = `It reads as a ${NOUNS[table]}, but is a ${NOUNS[record.table]} here, and stays one.`
    if (record.table === 'notes' && kind) this.#toTurn.set(record.id, kind)
    else this.problems.push(inFile(page.path, notice(message)))
  }
}
