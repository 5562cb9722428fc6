import {
  applyPatch,
  hasRevision,
  extendLineage,
  imagesIn,
  PatchMismatch,
  sameRevision,
  type CampaignHead,
  type JournalEntry,
  type StoredTables,
  type WholeCampaign,
} from '@shared/archive'
import type { DiskHistory } from './histories'
import type { Backup } from './backup-store'
import { unpackBackup } from './snapshot'

/** The disk's copy of a campaign: a backup, with the edits since folded in. Callers take turns. */
export class DiskCopy {
  head: CampaignHead
  /** When the first edit since the backup arrived, by a clock that cannot be set. */
  changedAt = Infinity
  /** The journal file that takes the next edit. */
  journalSequence: number
  /** The backup stays packed until there is an edit to fold in. */
  #unpacked: StoredTables | undefined
  readonly #editedTables = new Map<string, Map<string, unknown>>()
  /** The images of each record edited, found when first asked for. */
  readonly #editedRecords = new Map<string, { record: unknown; images?: string[] }>()

  constructor(public backup: Backup) {
    this.head = backup.info.head
    this.journalSequence = backup.info.sequence
  }

  static async replay({ backup, journals, lineage }: DiskHistory): Promise<DiskCopy> {
    const { store, file, ...info } = backup
    const copy = new DiskCopy({ file, info, bytes: await store.read(info.head.id, file) })
    for (const journal of journals)
      for await (const entry of journal.entries())
        if (hasRevision(lineage, entry.to)) await copy.follow(entry)
    return copy
  }

  get isEdited(): boolean {
    return !sameRevision(this.head.lineage[0], this.backup.info.head.lineage[0])
  }

  /** The images that it may need, beyond its backup's. */
  get editedImages(): string[] {
    return [...this.#editedRecords.values()].flatMap(
      (edited) => (edited.images ??= imagesIn(edited.record).map(({ hash }) => hash)),
    )
  }

  /** Takes an edit that continues its history. It passes over a repeat, a stray, or one that does not fit. */
  async follow(entry: JournalEntry): Promise<void> {
    if (!sameRevision(entry.from, this.head.lineage[0])) return
    this.#unpacked ??= await unpackBackup(this.backup)
    const changes = this.#recordsAfter(entry)
    if (!changes) return
    for (const { table, id, record } of changes) {
      if (record) this.#table(table).set(id, record)
      else this.#table(table).delete(id)
      this.#editedRecords.set(`${table}/${id}`, { record })
    }
    const { name = this.head.name } = Object(changes.find(({ table }) => table === 'settings')?.record) as {
      name?: string
    }
    this.head = { ...this.head, name, lineage: extendLineage(this.head.lineage, entry.to) }
    this.changedAt = Math.min(this.changedAt, performance.now())
  }

  /** A new backup has taken in some of the edits, or all. */
  rebase(backup: Backup): void {
    this.backup = backup
    this.changedAt = this.isEdited ? performance.now() : Infinity
    if (this.isEdited) return
    this.#unpacked = undefined
    this.#editedTables.clear()
    this.#editedRecords.clear()
  }

  async whole(): Promise<WholeCampaign> {
    const tables = { ...(this.#unpacked ?? (await unpackBackup(this.backup))) }
    for (const [table, records] of this.#editedTables) tables[table] = [...records.values()]
    return { head: this.head, tables }
  }

  #recordsAfter({ changes }: JournalEntry): { table: string; id: string; record: unknown }[] | null {
    try {
      return changes.map(({ table, id, ...change }) => ({
        table,
        id,
        record: 'patch' in change ? applyPatch(this.#table(table).get(id), change.patch) : change.after,
      }))
    } catch (error) {
      if (error instanceof PatchMismatch) return null
      throw error
    }
  }

  #table(table: string): Map<string, unknown> {
    const records =
      this.#editedTables.get(table) ??
      new Map(this.#unpacked?.[table]?.map((record) => [(record as { id: string }).id, record]))
    this.#editedTables.set(table, records)
    return records
  }
}
