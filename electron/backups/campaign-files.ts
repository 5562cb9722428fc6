import type { BackupListing } from '@shared/archive'
import { InputError } from '@shared/base/errors'
import { newestFirst, sequenceOf, type Backup, type BackupStore, type WholeBackup } from './backup-store'

/** One campaign's backup files, in both folders. */
export class CampaignFiles {
  constructor(
    private readonly id: string,
    private readonly stores: () => [BackupStore, ...BackupStore[]],
  ) {}

  /** The names of the files, newest first. */
  async names(): Promise<string[]> {
    return [...new Set(await this.#fromAll((store) => store.files(this.id)))].sort(newestFirst)
  }

  /** This computer's backups come first, and in each folder the newest first. */
  whole(): Promise<WholeBackup[]> {
    return this.#fromAll((store) => store.wholeBackups(this.id))
  }

  async list(): Promise<BackupListing[]> {
    const listings = []
    for (const file of await this.names()) listings.push((await this.#find(file)).listing)
    return listings
  }

  /** What is wrong with the files from this sequence number on, or else from the newest whole one's. */
  async faults(sequence?: number): Promise<{ newer: boolean; damaged: string[] }> {
    const listings = await this.list()
    const since = sequence ?? listings.find(({ info }) => info)?.info?.sequence ?? 0
    const faulty = listings.flatMap((it) => (!it.info && sequenceOf(it.file) >= since ? [it] : []))
    return {
      newer: faulty.some(({ newer }) => newer),
      damaged: faulty.filter(({ newer }) => !newer).map(({ file }) => file),
    }
  }

  /** `file` is only ever compared with the names that the folders list. */
  async read(file: string): Promise<Backup> {
    if (!(await this.names()).includes(file)) throw new InputError('That backup no longer exists.')
    const { listing, store } = await this.#find(file)
    if (!listing.info) throw new InputError(listing.problem)
    return { file, info: listing.info, bytes: await store.read(this.id, file) }
  }

  async remove(file: string): Promise<void> {
    await this.#fromAll((store) => store.remove(this.id, file).then(() => []))
  }

  /** The second folder reports its own faults, and they must not stop the first. */
  async #fromAll<T>(ask: (store: BackupStore) => Promise<T[]>): Promise<T[]> {
    const [first, ...others] = this.stores()
    const found = await ask(first)
    for (const store of others) found.push(...(await ask(store).catch(() => [])))
    return found
  }

  /** A whole copy of the file from any store, or else what is wrong with it. */
  async #find(file: string): Promise<{ listing: BackupListing; store: BackupStore }> {
    let faulty: BackupListing | null = null
    for (const store of this.stores()) {
      const listing = await store.describe(this.id, file)
      if (listing?.info) return { listing, store }
      faulty ??= listing
    }
    return {
      listing: faulty ?? { file, bytes: 0, problem: 'The file is gone.', newer: false },
      store: this.stores()[0],
    }
  }
}
