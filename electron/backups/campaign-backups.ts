import pLimit from 'p-limit'
import {
  compareLineages,
  hasRevision,
  sameRevision,
  type BackupReason,
  type DiskCampaign,
  type JournalEntry,
  type Lineage,
  type Revision,
  type WholeCampaign,
} from '@shared/archive'
import { InputError } from '@shared/base/errors'
import { CampaignFiles } from './campaign-files'
import { DiskCopy } from './disk-copy'
import { isSetAside, isSpent, latestHistories, type DiskHistory } from './histories'
import type { Journal, JournalFile } from './journal'
import { sequenceOf, type Backup, type FindImage, type BackupStore } from './backup-store'
import { packBackup, relabel } from './snapshot'
import { spareBackups } from './thinning'

export interface Dependencies {
  /** Backups are written to the first, and looked for on all. */
  stores: () => [BackupStore, ...BackupStore[]]
  /** The second folder's, which has other computers' edits too. */
  sharedJournal(): Journal | undefined
  findImage: FindImage
  now(): number
  computer: string
}

/**
 * One campaign's backups and journal. Its copy only ever moves forward along its lineage, so an empty or
 * stale database cannot replace it, and other computers' work waits until the GM takes it. Callers take
 * turns, except that `record` and `histories` may be called at any time.
 */
export class CampaignBackups {
  readonly files: CampaignFiles
  copy: DiskCopy | null = null
  /** A window has shown that it holds this history. Until then, nothing is thinned. */
  confirmed = false
  readonly #journalTurn = pLimit(1)

  constructor(
    readonly id: string,
    readonly journal: Journal,
    private readonly dependencies: Dependencies,
  ) {
    this.files = new CampaignFiles(id, dependencies.stores)
  }

  get #firstStore(): BackupStore {
    return this.dependencies.stores()[0]
  }

  /** Finds this computer's newest whole backup, or else the second folder's, and replays the journal after it. */
  async load(): Promise<void> {
    if (this.copy || (await this.files.faults()).newer) return
    const backup = (await this.files.whole()).find(({ reason }) => reason !== 'set-aside')
    if (!backup) return
    const [history] = latestHistories([backup], await this.journal.files().catch(() => []))
    const copy = history && (await DiskCopy.replay(history))
    if (!copy) return
    copy.journalSequence = Math.max(backup.sequence, ...(await this.journal.sequences()))
    this.copy = copy
  }

  /** The latest work in both folders, but for what has been set aside. */
  async histories(): Promise<DiskHistory[]> {
    const [backups, journals] = [await this.files.whole(), await this.#journals()]
    return latestHistories(backups, journals).filter(({ lineage }) => !isSetAside(backups, lineage[0]))
  }

  /** Whether this computer's copy has every edit up to that revision. */
  holds(revision: Revision): boolean {
    return this.copy !== null && hasRevision(this.copy.head.lineage, revision)
  }

  async survey(): Promise<DiskCampaign> {
    const { newer, damaged } = await this.files.faults(this.copy?.backup.info.sequence)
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
  async isNewestBackupWhole(): Promise<boolean> {
    return !this.copy || Boolean((await this.#firstStore.describe(this.id, this.copy.backup.file))?.info)
  }

  /** Writes a backup, unless the newest already holds everything. */
  async backUp(reason: BackupReason): Promise<void> {
    const { copy } = this
    if (!copy) return
    if (!copy.isEdited && (await this.isNewestBackupWhole()))
      return this.#firstStore.addImages(copy.backup.info.images, this.dependencies.findImage)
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
    const whole = await this.#firstStore.wholeBackups(this.id)
    const journals = await this.#ownJournals()
    const spare = spareBackups(whole, journals)
    for (const { file } of spare) await this.#firstStore.remove(this.id, file)
    for (const file of journals) if (isSpent(file, whole)) await this.journal.remove(file)
    await this.#firstStore.removeUnfinished(this.id)
    return spare.size > 0
  }

  /** Returns the backup's new file name. */
  async name(file: string, label: string): Promise<string> {
    const named = await relabel(await this.files.read(file), label)
    await this.#firstStore.add(named, this.dependencies.findImage)
    if (this.copy?.backup.file === file) this.copy.backup = named
    if (named.file !== file) await this.files.remove(file)
    return named.file
  }

  erase(): Promise<void> {
    return this.#journalTurn(async () => {
      this.copy = null
      await this.#firstStore.remove(this.id)
      await this.journal.erase()
    })
  }

  async #write({ head, tables }: WholeCampaign, sequence: number, reason: BackupReason): Promise<Backup> {
    const { now, computer } = this.dependencies
    const backup = await packBackup({ head, sequence, reason, takenAt: now(), computer, label: '' }, tables)
    await this.#firstStore.add(backup, this.dependencies.findImage)
    return backup
  }

  async #standingOf(lineage: Lineage): Promise<ReturnType<typeof compareLineages>> {
    if (!this.copy) return (await this.files.faults()).newer ? 'behind' : 'ahead'
    const own = this.copy.head.lineage
    const standing = compareLineages(lineage, own)
    return standing === 'diverged' && isSetAside(await this.files.whole(), own[0]) ? 'ahead' : standing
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
    const continued = copies.some(({ head }) => hasRevision(head.lineage, own))
    const givenUp = copies.length > 0 && isSetAside(await this.files.whole(), own)
    return continued || givenUp ? copies : [...copies, this.copy]
  }

  /** Edits that no history reaches show that some before them are gone. */
  async #hasStrandedEdits(): Promise<boolean> {
    if (!(await this.#ownJournals().catch(() => null))) return true
    const journals = await this.#journals()
    const histories = latestHistories(await this.files.whole(), journals)
    return journals
      .filter(({ name }) => sequenceOf(name) >= (this.copy?.backup.info.sequence ?? 0))
      .flatMap(({ runs }) => runs)
      .some(({ to }) => !this.holds(to) && !histories.some(({ lineage }) => hasRevision(lineage, to)))
  }

  /** The journal is read in its turn, or an edit that is being recorded would look like another computer's. */
  #ownJournals(): Promise<JournalFile[]> {
    return this.#journalTurn(() => this.journal.files())
  }

  async #journals(): Promise<JournalFile[]> {
    const shared = await this.dependencies
      .sharedJournal()
      ?.files()
      .catch(() => [])
    return [...(await this.#ownJournals().catch(() => [])), ...(shared ?? [])]
  }

  async #nextSequence(): Promise<number> {
    const taken = [...(await this.files.names()).map(sequenceOf), ...(await this.journal.sequences())]
    return Math.max(this.copy?.backup.info.sequence ?? 0, ...taken) + 1
  }
}
