import path from 'node:path'
import pLimit from 'p-limit'
import { causeOf, type Disk } from './disk'
import { Shelf, type FindImage } from './shelf'
import { worthKeeping } from './thinning'

/** A folder of the GM's choosing that receives every backup. A slow or absent one holds nothing else up. */
export class SecondFolder {
  readonly shelf: Shelf
  problem: string | null = null
  readonly #inTurn = pLimit(1)

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
  ) {
    this.shelf = new Shelf(disk, path.join(folder, 'Veilkeeper backups'))
  }

  get busy(): boolean {
    return this.#inTurn.activeCount + this.#inTurn.pendingCount > 0
  }

  /** Copies what it lacks. It thins its own backups, so emptying the first folder never empties this one. */
  catchUp(first: Shelf, findImage: FindImage, mayThin: (id: string) => boolean): Promise<void> {
    return this.#attempt(async () => {
      for (const id of await first.campaignIds()) await this.#copyCampaign(first, id, findImage, mayThin(id))
    })
  }

  forget(id: string): Promise<void> {
    return this.#attempt(async () => {
      await this.shelf.remove(id)
      await this.shelf.sweep()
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
      }
    })
  }

  async #copyCampaign(first: Shelf, id: string, findImage: FindImage, thin: boolean): Promise<void> {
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
    if (spare.length > 0) await this.shelf.sweep()
  }
}
