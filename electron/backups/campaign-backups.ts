import pLimit from 'p-limit'
import {
  compareLineages,
  contains,
  sameRevision,
  type BackupListing,
  type BackupReason,
  type DiskCampaign,
  type JournalEntry,
  type Lineage,
  type Revision,
  type WholeCampaign,
} from '@shared/archive'
import { InputError } from '@shared/errors'
import { DiskCopy } from './disk-copy'
import { isSetAside, isSpent, latestHistories, type History } from './histories'
import type { Journal, JournalFile } from './journal'
import { newestFirst, sequenceOf, type Backup, type FindImage, type Shelf, type WholeBackup } from './shelf'
import { packBackup, relabel } from './snapshot'
import { spareBackups } from './thinning'

export interface Surroundings {
  /** Backups are written to the first, and looked for on all. */
  shelves(): [Shelf, ...Shelf[]]
  /** The second folder's, which has other computers' edits too. */
  sharedJournal(): Journal | undefined
  findImage: FindImage
  now(): number
}

/**
 * One campaign's backups and journal. Its copy only ever moves forward along its lineage, so an empty or
 * stale database cannot replace it, and other computers' work waits until the GM takes it. Callers take
 * turns, except that `record` and `histories` may be called at any time.
 */
export class CampaignBackups {
  copy: DiskCopy | null = null
  /** A window has shown that it holds this history. Until then, nothing is thinned. */
  confirmed = false
  readonly #journalTurn = pLimit(1)

  constructor(
    readonly id: string,
    readonly journal: Journal,
    private readonly around: Surroundings,
  ) {}

  get #shelf(): Shelf {
    return this.around.shelves()[0]
  }

  /** Finds this computer's newest whole backup, or else the second folder's, and replays the journal after it. */
  async load(): Promise<void> {
    if (this.copy || (await this.#faults()).newer) return
    const backup = (await this.#wholeBackups()).find(({ reason }) => reason !== 'set-aside')
    if (!backup) return
    const [history] = latestHistories([backup], await this.journal.files().catch(() => []))
    const copy = history && (await DiskCopy.replay(history))
    if (!copy) return
    copy.journalSequence = Math.max(backup.sequence, ...(await this.journal.sequences()))
    this.copy = copy
  }

  /** The latest work in both folders, but for what has been set aside. */
  async histories(): Promise<History[]> {
    const [backups, journals] = [await this.#wholeBackups(), await this.#journals()]
    return latestHistories(backups, journals).filter(({ lineage }) => !isSetAside(backups, lineage[0]))
  }

  /** Whether this computer's copy has every edit up to that revision. */
  holds(revision: Revision): boolean {
    return this.copy !== null && contains(this.copy.head.lineage, revision)
  }

  async survey(): Promise<DiskCampaign> {
    const { newer, damaged } = await this.#faults()
    const [latest, ...others] = newer ? [] : await this.#latestCopies()
    const passedOver = latest && (await this.#hasStrandedEdits()) ? [...damaged, 'the journal'] : damaged
    const doubtAfter = passedOver.length > 0 ? latest?.backup.info.takenAt : undefined
    return {
      id: this.id,
      head: latest?.head ?? null,
      forked: others.length > 0,
      newer,
      passedOver,
      doubtAfter,
    }
  }

  async readHistories(): Promise<[WholeCampaign, ...WholeCampaign[]]> {
    const copies = await this.#latestCopies()
    const [latest, ...others] = await this.#journalTurn(() => Promise.all(copies.map((copy) => copy.whole())))
    if (!latest) throw new InputError('There is no whole backup of this campaign.')
    return [latest, ...others]
  }

  /** Journals the entries that continue the copy, and returns the revision that it has reached. */
  record(entries: readonly JournalEntry[]): Promise<Revision | null> {
    return this.#journalTurn(async () => {
      const { copy } = this
      if (!copy) return null
      const first = entries.findIndex(({ from }) => sameRevision(from, copy.head.lineage[0]))
      if (first >= 0) {
        await this.journal.append(copy.journalSequence, entries.slice(first))
        for (const entry of entries.slice(first)) await copy.follow(entry)
        this.confirmed = true
      }
      return copy.head.lineage[0]
    })
  }

  /** Backs up a whole campaign. False, and nothing changes, if the disk holds work that it lacks. */
  store(whole: WholeCampaign, reason: BackupReason): Promise<boolean> {
    return this.#journalTurn(async () => {
      const standing = await this.#standingOf(whole.head.lineage)
      if (standing === 'behind' || standing === 'diverged') return false
      if (standing === 'ahead')
        this.copy = new DiskCopy(await this.#write(whole, await this.#nextSequence(), reason))
      this.confirmed = true
      return true
    })
  }

  async setAside(whole: WholeCampaign): Promise<void> {
    await this.#write(whole, await this.#nextSequence(), 'set-aside')
  }

  /** Whether the newest backup is still in its folder, and whole. */
  async isShelved(): Promise<boolean> {
    return !this.copy || Boolean((await this.#shelf.describe(this.id, this.copy.backup.file))?.info)
  }

  /** Writes a backup, unless the newest already holds everything. */
  async backUp(reason: BackupReason): Promise<void> {
    const { copy } = this
    if (!copy) return
    if (!copy.isEdited && (await this.isShelved()))
      return this.#shelf.stock(copy.backup.info.images, this.around.findImage)
    const sequence = await this.#nextSequence()
    // Edits go on arriving while the backup is written. They belong to the journal that follows it.
    const whole = await this.#journalTurn(() => {
      copy.journalSequence = sequence
      return copy.whole()
    })
    const backup = await this.#write(whole, sequence, reason)
    await this.#journalTurn(() => copy.rebase(backup))
  }

  /** Removes backups that are no longer worth keeping, and says whether there were any. */
  async thin(): Promise<boolean> {
    if (!this.confirmed) return false
    const whole = await this.#shelf.wholeBackups(this.id)
    const journals = await this.#journalTurn(() => this.journal.files())
    const spare = spareBackups(whole, journals)
    for (const { file } of spare) await this.#shelf.remove(this.id, file)
    for (const file of journals) if (isSpent(file, whole)) await this.journal.remove(file)
    await this.#shelf.removeUnfinished(this.id)
    return spare.size > 0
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
    if (named.file === file) return file
    const [first, ...others] = this.around.shelves()
    await first.remove(this.id, file)
    await Promise.allSettled(others.map((shelf) => shelf.remove(this.id, file)))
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
    return backup
  }

  async #standingOf(lineage: Lineage): Promise<ReturnType<typeof compareLineages>> {
    if (!this.copy) return (await this.#faults()).newer ? 'behind' : 'ahead'
    const own = this.copy.head.lineage
    const standing = compareLineages(lineage, own)
    return standing === 'diverged' && isSetAside(await this.#wholeBackups(), own[0]) ? 'ahead' : standing
  }

  /** Other computers' come first: the one that takes up another's history is the one that the GM is at. */
  async #latestCopies(): Promise<DiskCopy[]> {
    const histories = await this.histories()
    const copies = []
    for (const history of histories.filter(({ lineage }) => !this.holds(lineage[0]))) {
      // A file that is being synced may go at any moment. Its history is offered when it is back.
      const copy = await DiskCopy.replay(history).catch(() => null)
      if (copy && !this.holds(copy.head.lineage[0])) copies.push(copy)
    }
    if (!this.copy) return copies
    const [own] = this.copy.head.lineage
    const continued = copies.some(({ head }) => contains(head.lineage, own))
    const givenUp = copies.length > 0 && isSetAside(await this.#wholeBackups(), own)
    return continued || givenUp ? copies : [...copies, this.copy]
  }

  /** What is wrong with the files that are at least as new as the copy's backup. */
  async #faults(): Promise<{ newer: boolean; damaged: string[] }> {
    const listings = await this.list()
    const since = this.copy?.backup.info.sequence ?? listings.find(({ info }) => info)?.info?.sequence ?? 0
    const faulty = listings.flatMap((it) => (!it.info && sequenceOf(it.file) >= since ? [it] : []))
    return {
      newer: faulty.some(({ newer }) => newer),
      damaged: faulty.filter(({ newer }) => !newer).map(({ file }) => file),
    }
  }

  /** Edits that no history reaches show that some before them are gone. */
  async #hasStrandedEdits(): Promise<boolean> {
    if (!(await this.#journalTurn(() => this.journal.files()).catch(() => null))) return true
    const journals = await this.#journals()
    const histories = latestHistories(await this.#wholeBackups(), journals)
    return journals
      .filter(({ name }) => sequenceOf(name) >= (this.copy?.backup.info.sequence ?? 0))
      .flatMap(({ runs }) => runs)
      .some(({ to }) => !this.holds(to) && !histories.some(({ lineage }) => contains(lineage, to)))
  }

  /** This computer's first, and on each shelf the newest first. */
  async #wholeBackups(): Promise<WholeBackup[]> {
    const [first, ...others] = this.around.shelves()
    const backups = await first.wholeBackups(this.id)
    for (const shelf of others) backups.push(...(await shelf.wholeBackups(this.id).catch(() => [])))
    return backups
  }

  async #journals(): Promise<JournalFile[]> {
    const shared = await this.around
      .sharedJournal()
      ?.files()
      .catch(() => [])
    return [...(await this.#journalTurn(() => this.journal.files()).catch(() => [])), ...(shared ?? [])]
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
