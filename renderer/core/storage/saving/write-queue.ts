import { ref } from 'vue'
import {
  advance,
  hasRevision,
  journalChanges,
  type CampaignHead,
  type JournalEntry,
  type WholeCampaign,
} from '@shared/archive'
import { toDocument, type Campaign, type Diff } from '@shared/campaign'
import type { BackupServices } from '@shared/host'
import { firstPiece } from './backlog'
import type { CampaignDatabase } from '../database'
import { Outbox } from './outbox'

const RETRY_EVERY_MS = 2000

/** The two places where campaigns are kept. */
export interface SaveTargets {
  database: CampaignDatabase
  disk: BackupServices
}

export const newWriter = (): string => crypto.randomUUID().slice(-12)

/**
 * Carries one open campaign's edits to the database and to the journal. Each is tried until it
 * succeeds, whatever becomes of the other, so an edit that the database refuses still reaches the disk.
 */
export class WriteQueue {
  readonly saving = new Outbox<JournalEntry>((edits) => this.#save(edits))
  readonly journalling = new Outbox<JournalEntry>((edits) => this.#journal(edits))
  /** The disk has work from elsewhere that this copy lacks, and takes no more from it. */
  readonly overtaken = ref(false)
  readonly writer = newWriter()
  readonly #retry = setInterval(() => this.flush(), RETRY_EVERY_MS)

  constructor(
    private readonly targets: SaveTargets,
    public head: CampaignHead,
    private campaign: Campaign,
  ) {
    this.journalling.add()
  }

  /** `campaign` is what `diff` led to. */
  push(campaign: Campaign, diff: Diff): void {
    const lineage = advance(this.head.lineage, this.writer)
    const edit = { from: this.head.lineage[0], to: lineage[0], changes: journalChanges(diff) }
    this.head = { ...this.head, name: campaign.settings.name, lineage }
    this.campaign = campaign
    for (const outbox of [this.saving, this.journalling]) {
      outbox.add(edit)
      // A place that is failing is tried by the timer, so that typing does not pay for each attempt.
      if (outbox.underWay) outbox.send().catch(console.error)
    }
  }

  /** Tries both places now. It never rejects: each outbox says how it went. */
  async flush(): Promise<void> {
    do {
      await Promise.all([this.saving.send(), this.journalling.send()])
    } while (this.saving.underWay || this.journalling.underWay)
  }

  /** Whether closing now would lose an edit. */
  get atRisk(): boolean {
    return this.saving.waiting.value && this.journalling.waiting.value
  }

  stop(): void {
    clearInterval(this.#retry)
  }

  #whole(): WholeCampaign {
    return { head: this.head, tables: toDocument(this.campaign) }
  }

  async #save(edits: readonly JournalEntry[]): Promise<number> {
    const { head } = this
    if (await this.targets.database.commit(head, edits, this.campaign)) return head.lineage[0].number
    // The browser erased the database under the open window, which still has everything.
    const whole = this.#whole()
    await this.targets.database.replace(whole)
    return whole.head.lineage[0].number
  }

  async #journal(edits: readonly JournalEntry[]): Promise<number> {
    const piece = firstPiece(edits)
    const wanted = piece.at(-1)?.to ?? this.head.lineage[0]
    const reached = await this.targets.disk.recordEdits(this.head.id, piece)
    if (reached && reached.number >= wanted.number && hasRevision(this.head.lineage, reached))
      return reached.number
    const whole = this.#whole()
    if (await this.targets.disk.storeCampaign(whole, reached ? 'opened' : 'created'))
      return whole.head.lineage[0].number
    this.overtaken.value = true
    throw new Error('The backups hold work on this campaign that was done elsewhere.')
  }
}
