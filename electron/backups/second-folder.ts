import path from 'node:path'
import pLimit from 'p-limit'
import { imagesIn, type JournalEntry } from '@shared/archive'
import { causeOf, type Disk } from './disk'
import type { DiskCopy } from './disk-copy'
import { Journal } from './journal'
import { Shelf, type FindImage } from './shelf'
import { worthKeeping } from './thinning'

/** A folder of the GM's choosing that receives every backup and edit. A slow or absent one holds nothing else up. */
export class SecondFolder {
  readonly shelf: Shelf
  problem: string | null = null
  readonly #inTurn = pLimit(1)
  /** The edits that its journals are known to hold. */
  #journalled = new WeakSet<JournalEntry>()

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
  ) {
    this.shelf = new Shelf(disk, path.join(folder, 'Veilkeeper backups'))
  }

  get busy(): boolean {
    return this.#inTurn.activeCount + this.#inTurn.pendingCount > 0
  }

  journal(id: string): Journal {
    return new Journal(this.disk, path.join(this.shelf.folder, 'journal', id))
  }

  /** Copies what it lacks. It thins its own backups, so emptying the first folder never empties this one. */
  catchUp(first: Shelf, findImage: FindImage, confirmedCopy: (id: string) => DiskCopy | null): Promise<void> {
    return this.#attempt(async () => {
      for (const id of await first.campaignIds()) {
        const copy = confirmedCopy(id)
        await this.#copyBackups(first, id, findImage, copy !== null)
        if (copy) await this.#copyEdits(copy, findImage)
      }
    })
  }

  forget(id: string): Promise<void> {
    return this.#attempt(async () => {
      await this.shelf.remove(id)
      await this.journal(id).erase()
      await this.#sweep()
    })
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      try {
        // Never made again: where a stick was unplugged, that would fill a folder on the wrong disk.
        if (!(await this.disk.stat(this.folder))) throw new Error('The folder is missing.')
        await work()
        this.problem = null
      } catch (error) {
        this.problem = causeOf(error)
        // It may come back as another stick. A journal passes over repeats.
        this.#journalled = new WeakSet()
      }
    })
  }

  async #copyBackups(first: Shelf, id: string, findImage: FindImage, thin: boolean): Promise<void> {
    const [ours, theirs] = [await first.wholeBackups(id), await this.shelf.wholeBackups(id)]
    const onlyTheirs = theirs.filter(
      (their) => !ours.some((our) => our.sequence === their.sequence && our.takenAt === their.takenAt),
    )
    const kept = new Set([...worthKeeping([...ours, ...onlyTheirs])].map(({ file }) => file))
    for (const { file, ...info } of ours) {
      if (kept.has(file) && !theirs.some((their) => their.file === file))
        await this.shelf.add({ file, info, bytes: await first.read(id, file) }, findImage)
    }
    await this.shelf.stock(ours[0]?.images ?? [], findImage)
    const spare = thin ? theirs.filter(({ file }) => !kept.has(file)) : []
    for (const { file } of spare) await this.shelf.remove(id, file)
    if (spare.length > 0) await this.#sweep()
    if (thin) await this.journal(id).dropBefore(ours[1]?.sequence ?? 0)
  }

  async #copyEdits({ head, journalSequence, edits }: DiskCopy, findImage: FindImage): Promise<void> {
    const fresh = edits.filter((edit) => !this.#journalled.has(edit))
    if (fresh.length === 0) return
    await this.shelf.stock(
      imagesIn(fresh).map(({ hash }) => hash),
      findImage,
    )
    await this.journal(head.id).append(journalSequence, fresh)
    for (const edit of fresh) this.#journalled.add(edit)
  }

  /** A sweep takes the images that only edits need, so those are sent again. */
  async #sweep(): Promise<void> {
    await this.shelf.sweep()
    this.#journalled = new WeakSet()
  }
}
