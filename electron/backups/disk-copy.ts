import {
  extendLineage,
  sameRevision,
  type CampaignHead,
  type JournalEntry,
  type StoredTables,
} from '@shared/archive'
import type { Backup } from './shelf'
import { replay } from './snapshot'

/** The disk's copy of a campaign: its newest backup, still packed, and the edits made since. */
export class DiskCopy {
  readonly edits: JournalEntry[] = []
  head: CampaignHead
  /** When the first of `edits` arrived, by a clock that cannot be set. */
  changedAt = Infinity

  constructor(
    public backup: Backup,
    /** The journal file that takes the next edit. */
    public journalSequence = backup.info.sequence,
  ) {
    this.head = backup.info.head
  }

  /** Takes the edits that continue its history, and passes over repeats and strays. */
  follow(entries: readonly JournalEntry[]): void {
    for (const entry of entries) {
      if (!sameRevision(entry.from, this.head.lineage[0])) continue
      const name = entry.changes.find(({ table }) => table === 'settings')?.after?.name
      this.head = {
        ...this.head,
        name: typeof name === 'string' ? name : this.head.name,
        lineage: extendLineage(this.head.lineage, entry.to),
      }
      this.edits.push(entry)
      this.changedAt = Math.min(this.changedAt, performance.now())
    }
  }

  /** A new backup has taken in the first `count` edits. */
  rebase(backup: Backup, count: number): void {
    this.backup = backup
    this.edits.splice(0, count)
    this.changedAt = this.edits.length > 0 ? performance.now() : Infinity
  }

  tables(): Promise<StoredTables> {
    return replay(this.backup, [...this.edits])
  }
}
