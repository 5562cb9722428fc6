import pLimit from 'p-limit'
import {
  compareLineages,
  sameRevision,
  type BackupListing,
  type BackupReason,
  type DiskCampaign,
  type JournalEntry,
  type Revision,
  type WholeCampaign,
} from '@shared/archive'
import { InputError } from '@shared/errors'
import { DiskCopy } from './disk-copy'
import type { Journal } from './journal'
import { newestFirst, sequenceOf, type Backup, type FindImage, type Shelf } from './shelf'
import { packBackup, relabel } from './snapshot'
import { worthKeeping } from './thinning'

export interface Surroundings {
  /** Backups are written to the first, and looked for on all. */
  shelves(): [Shelf, ...Shelf[]]
  /** The second folder's, which is a few seconds behind. */
  spareJournal(): Journal | undefined
  findImage: FindImage
  now(): number
}

/**
 * One campaign's backups and journal. Its copy only ever moves forward along its lineage, so an empty or
 * stale database cannot replace it. Callers take turns, except that `record` may be called at any time.
 */
export class CampaignBackups {
  copy: DiskCopy | null = null
  /** A window has shown that it holds this history. Until then, nothing is thinned. */
  confirmed = false
  #newer = false
  #passedOver: string[] = []
  readonly #journalTurn = pLimit(1)

  constructor(
    readonly id: string,
    private readonly journal: Journal,
    private readonly around: Surroundings,
  ) {}

  get summary(): DiskCampaign {
    const { id, copy } = this
    const doubtAfter = this.#passedOver.length > 0 ? copy?.backup.info.takenAt : undefined
    return { id, head: copy?.head ?? null, newer: this.#newer, passedOver: this.#passedOver, doubtAfter }
  }

  get #shelf(): Shelf {
    return this.around.shelves()[0]
  }

  /** Finds the newest whole backup, and replays the journal after it. */
  async load(): Promise<void> {
    if (this.copy) return
    this.#passedOver = []
    for (const file of await this.#files()) {
      const { listing, shelf } = await this.#find(file)
      this.#newer = !listing.info && listing.newer
      if (this.#newer) return
      if (!listing.info) {
        this.#passedOver.push(file)
        continue
      }
      const { info } = listing
      const journalSequence = Math.max(info.sequence, ...(await this.journal.sequences()))
      const copy = new DiskCopy({ file, info, bytes: await shelf.read(this.id, file) }, journalSequence)
      const entries = await this.journal.since(info.sequence).catch(() => null)
      copy.follow(entries ?? [])
      const spare = this.around.spareJournal()?.since(info.sequence)
      copy.follow((await spare?.catch(() => [])) ?? [])
      // Edits beyond the last that could be replayed show that some before them are gone.
      const reached = copy.head.lineage[0].number
      if (!entries || entries.some(({ to }) => to.number > reached)) this.#passedOver.push('the journal')
      this.copy = copy
      return
    }
  }

  /** Journals the entries that continue the copy, and returns the revision that it has reached. */
  record(entries: readonly JournalEntry[]): Promise<Revision | null> {
    return this.#journalTurn(async () => {
      const { copy } = this
      if (!copy) return null
      const first = entries.findIndex(({ from }) => sameRevision(from, copy.head.lineage[0]))
      if (first >= 0) {
        await this.journal.append(copy.journalSequence, entries.slice(first))
        copy.follow(entries.slice(first))
        this.confirmed = true
      }
      return copy.head.lineage[0]
    })
  }

  /** Backs up a whole campaign. False, and nothing changes, if the disk holds work that it lacks. */
  store(whole: WholeCampaign, reason: BackupReason): Promise<boolean> {
    return this.#journalTurn(async () => {
      const standing = this.copy ? compareLineages(whole.head.lineage, this.copy.head.lineage) : 'ahead'
      if (this.#newer || standing === 'behind' || standing === 'diverged') return false
      if (standing === 'ahead')
        this.copy = new DiskCopy(await this.#write(whole, await this.#nextSequence(), reason))
      this.confirmed = true
      return true
    })
  }

  /** Whether the newest backup is still in its folder, and whole. */
  async isShelved(): Promise<boolean> {
    return !this.copy || Boolean((await this.#shelf.describe(this.id, this.copy.backup.file))?.info)
  }

  /** Writes a backup, unless the newest already holds everything. */
  async backUp(reason: BackupReason): Promise<void> {
    const { copy } = this
    if (!copy) return
    if (copy.edits.length === 0 && (await this.isShelved()))
      return this.#shelf.stock(copy.backup.info.images, this.around.findImage)
    const sequence = await this.#nextSequence()
    // Edits go on arriving while the backup is written. They belong to the journal that follows it.
    const { head, count, tables } = await this.#journalTurn(() => {
      copy.journalSequence = sequence
      return { head: copy.head, count: copy.edits.length, tables: copy.tables() }
    })
    copy.rebase(await this.#write({ head, tables: await tables }, sequence, reason), count)
  }

  /** Removes backups that are no longer worth keeping, and says whether there were any. */
  async thin(): Promise<boolean> {
    if (!this.confirmed) return false
    const whole = await this.#shelf.wholeBackups(this.id)
    const kept = worthKeeping(whole)
    for (const backup of whole) if (!kept.has(backup)) await this.#shelf.remove(this.id, backup.file)
    // With the journal since the backup before it, damage to the newest one loses nothing.
    await this.journal.dropBefore(whole[1]?.sequence ?? 0)
    return kept.size < whole.length
  }

  async list(): Promise<BackupListing[]> {
    const listings = []
    for (const file of await this.#files()) listings.push((await this.#find(file)).listing)
    return listings
  }

  /** `file` is only ever compared with the names that the folders list. */
  async read(file: string): Promise<Backup> {
    if (!(await this.#files()).includes(file)) throw new InputError('That backup no longer exists.')
    const { listing, shelf } = await this.#find(file)
    if (!listing.info) throw new InputError(listing.problem)
    return { file, info: listing.info, bytes: await shelf.read(this.id, file) }
  }

  /** Returns the backup's new file name. */
  async name(file: string, label: string): Promise<string> {
    const named = await relabel(await this.read(file), label)
    await this.#shelf.add(named, this.around.findImage)
    if (this.copy?.backup.file === file) this.copy.backup = named
    if (named.file !== file) await this.#shelf.remove(this.id, file)
    return named.file
  }

  erase(): Promise<void> {
    return this.#journalTurn(async () => {
      this.copy = null
      await this.#shelf.remove(this.id)
      await this.journal.erase()
    })
  }

  async #write({ head, tables }: WholeCampaign, sequence: number, reason: BackupReason): Promise<Backup> {
    const backup = await packBackup({ head, sequence, reason, takenAt: this.around.now(), label: '' }, tables)
    await this.#shelf.add(backup, this.around.findImage)
    this.#passedOver = []
    return backup
  }

  async #nextSequence(): Promise<number> {
    const taken = [...(await this.#files()).map(sequenceOf), ...(await this.journal.sequences())]
    return Math.max(this.copy?.backup.info.sequence ?? 0, ...taken) + 1
  }

  async #files(): Promise<string[]> {
    const [first, ...others] = this.around.shelves()
    const files = await first.files(this.id)
    // The second folder reports its own faults, and they must not stop the first.
    for (const shelf of others) files.push(...(await shelf.files(this.id).catch(() => [])))
    return [...new Set(files)].sort(newestFirst)
  }

  /** A whole copy of the file from any shelf, or else what is wrong with it. */
  async #find(file: string): Promise<{ listing: BackupListing; shelf: Shelf }> {
    let faulty: BackupListing | null = null
    for (const shelf of this.around.shelves()) {
      const listing = await shelf.describe(this.id, file)
      if (listing?.info) return { listing, shelf }
      faulty ??= listing
    }
    return {
      listing: faulty ?? { file, bytes: 0, problem: 'The file is gone.', newer: false },
      shelf: this.#shelf,
    }
  }
}
