import path from 'node:path'
import { memoize, uniqBy } from 'es-toolkit'
import pLimit from 'p-limit'
import type { Disk } from '../files/disk'
import { causeOf } from '../files/errors'
import type { DiskCopy } from './disk-copy'
import { backupsHolding, isSpent, latestHistories } from './histories'
import { Journal } from './journal'
import { STORE_FOLDER_NAME } from './second-folder-choice'
import { BackupStore, type FindImage } from './backup-store'
import { spareBackups } from './thinning'

/** This computer's work on a campaign, once a window has shown that it holds it. */
export interface OwnWork {
  copy: DiskCopy
  journal: Journal
}

/**
 * A folder of the GM's choosing that receives every backup and edit. A slow or absent one holds nothing else
 * up. Other computers may use it too, and their files may arrive late, in part and in any order.
 */
export class SecondFolder {
  readonly store: BackupStore
  problem: string | null = null
  readonly journal = memoize(
    (id: string) => new Journal(this.#disk, path.join(this.store.folder, 'journal', id)),
  )
  readonly #inTurn = pLimit(1)
  /** Only these images may be swept. Any other image may be waiting for its backup to arrive. */
  readonly #sweepable = new Set<string>()
  #sweepDue = false
  readonly #disk: Disk

  constructor(
    disk: Disk,
    readonly folder: string,
    private readonly findImage: FindImage,
  ) {
    this.#disk = { ...disk, makeFolder: (inner) => this.#checkPresent().then(() => disk.makeFolder(inner)) }
    this.store = new BackupStore(this.#disk, path.join(folder, STORE_FOLDER_NAME))
  }

  /** Copies what it lacks. It thins its own backups, so emptying the first folder never empties this one. */
  catchUp(first: BackupStore, ownWork: (id: string) => OwnWork | null): Promise<void> {
    return this.#attempt(async () => {
      for (const id of await first.campaignIds()) {
        const own = ownWork(id)
        await this.#copyBackups(first, id, own)
        if (own) await this.#copyEdits(id, own)
      }
      await this.#sweep()
    })
  }

  forget(id: string): Promise<void> {
    return this.#attempt(async () => {
      for (const { images } of await this.store.wholeBackups(id)) this.#release(images)
      await this.store.remove(id)
      await this.journal(id).erase()
      await this.#sweep()
    })
  }

  /** A missing folder is never made again: if its stick was unplugged, that would fill the wrong disk. */
  async #checkPresent(): Promise<void> {
    if (!(await this.#disk.stat(this.folder))) throw new Error('The folder is missing.')
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      try {
        await this.#checkPresent()
        await work()
        this.problem = null
      } catch (error) {
        this.problem = causeOf(error)
      }
    })
  }

  async #copyBackups(first: BackupStore, id: string, own: OwnWork | null): Promise<void> {
    const [ours, there] = [await first.wholeBackups(id), await this.store.wholeBackups(id)]
    // Naming a backup renames its file. Of two files of one backup, every computer keeps the named one.
    const all = uniqBy(
      [...ours, ...there].sort((a, b) => Number(b.label !== '') - Number(a.label !== '')),
      ({ sequence, takenAt, head }) => JSON.stringify([sequence, takenAt, head.lineage[0]]),
    )
    const spare = spareBackups(all, await this.journal(id).files())
    const kept = new Set(all.filter((backup) => !spare.has(backup)).map(({ file }) => file))
    if (own?.copy.isEdited) kept.add(own.copy.backup.file)
    for (const { store, file, ...info } of ours) {
      if (kept.has(file) && !there.some((backup) => backup.file === file))
        await this.store.add({ file, info, bytes: await store.read(id, file) }, this.findImage)
    }
    await this.store.addImages(ours[0]?.images ?? [], this.findImage)
    if (!own) return
    for (const { file, images } of there.filter(({ file }) => !kept.has(file))) {
      await this.store.remove(id, file)
      this.#release(images)
    }
  }

  async #copyEdits(id: string, own: OwnWork): Promise<void> {
    const [journal, backups] = [this.journal(id), await this.store.wholeBackups(id)]
    const fresh = (await own.journal.files()).filter(({ runs }) =>
      runs.some(({ to }) => backupsHolding(backups, to).length === 0),
    )
    const images = own.copy.editedImages
    for (const hash of images) this.#sweepable.add(hash)
    await this.store.addImages(images, this.findImage)
    for (const file of fresh) await journal.copy(own.journal, file)
    for (const file of await journal.files()) if (isSpent(file, backups)) await journal.remove(file)
  }

  #release(images: string[]): void {
    for (const hash of images) this.#sweepable.add(hash)
    this.#sweepDue = true
  }

  async #sweep(): Promise<void> {
    if (!this.#sweepDue) return
    for (const id of await this.store.campaignIds()) {
      const histories = latestHistories(await this.store.wholeBackups(id), await this.journal(id).files())
      // There is no telling which images the edits in a journal need, until a backup has taken them in.
      if (histories.some(({ journals }) => journals.length > 0)) return
    }
    await this.store.sweep(this.#sweepable)
    this.#sweepDue = false
  }
}
