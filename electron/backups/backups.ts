import path from 'node:path'
import pLimit from 'p-limit'
import type {
  BackupListing,
  BackupReason,
  BackupStatus,
  DiskCampaign,
  JournalEntry,
  Revision,
  WholeCampaign,
} from '@shared/archive'
import { InputError } from '@shared/errors'
import { CampaignBackups } from './campaign-backups'
import { causeOf, realDisk, writeVerified, type Disk } from './disk'
import { Journal } from './journal'
import { SecondFolder } from './second-folder'
import { Shelf, type FindImage } from './shelf'

/** The journal has every edit at once. This is how long they wait before they also make a backup. */
const BACKUP_AFTER_MS = 5 * 60_000

interface Options {
  dataFolder: string
  /** From the store of the images in use. */
  workingImage: FindImage
  disk?: Disk
  now?: () => number
}

/** The journals and backups of one data folder. */
export class Backups {
  readonly #disk: Disk
  readonly #shelf: Shelf
  readonly #campaigns = new Map<string, CampaignBackups>()
  /** Backups that failed and are to be tried again, by campaign id. */
  readonly #owed = new Map<string, { reason: BackupReason; problem: string }>()
  /** Everything but the journal takes turns, so that no sweep removes the images of a backup being written. */
  readonly #inTurn = pLimit(1)
  #second: SecondFolder | null = null

  private constructor(private readonly options: Options) {
    this.#disk = options.disk ?? realDisk
    this.#shelf = new Shelf(this.#disk, path.join(options.dataFolder, 'backups'))
  }

  static async open(options: Options): Promise<Backups> {
    const backups = new Backups(options)
    const [disk, setting] = [backups.#disk, backups.#secondSetting]
    const second = (await disk.stat(setting)) && (await disk.read(setting)).toString().trim()
    if (second) backups.#second = new SecondFolder(disk, second)
    return backups
  }

  survey(): Promise<DiskCampaign[]> {
    return this.#inTurn(async () => {
      const ids = new Set([...this.#campaigns.keys(), ...(await this.#shelf.campaignIds())])
      for (const id of (await this.#second?.shelf.campaignIds().catch(() => [])) ?? []) ids.add(id)
      const found = []
      for (const id of ids) found.push((await this.#load(id)).summary)
      return found
    })
  }

  async record(id: string, entries: readonly JournalEntry[]): Promise<Revision | null> {
    const known = this.#campaigns.get(id)
    return (known?.copy ? known : await this.#with(id, (campaign) => campaign)).record(entries)
  }

  store(whole: WholeCampaign, reason: BackupReason): Promise<boolean> {
    return this.#with(whole.head.id, (campaign) => this.#tidyAfter(campaign, campaign.store(whole, reason)))
  }

  backUp(id: string, reason: BackupReason): Promise<void> {
    return this.#with(id, async (campaign) => {
      try {
        await this.#tidyAfter(campaign, campaign.backUp(reason))
        this.#owed.delete(id)
      } catch (error) {
        this.#owed.set(id, { reason, problem: causeOf(error) })
        throw error
      }
    })
  }

  /** The newest whole backup, with the journal after it. */
  latest(id: string): Promise<WholeCampaign> {
    return this.#with(id, async ({ copy }) => {
      if (!copy) throw new InputError('There is no whole backup of this campaign.')
      return { head: copy.head, tables: await copy.tables() }
    })
  }

  list(id: string): Promise<BackupListing[]> {
    return this.#with(id, (campaign) => campaign.list())
  }

  read(id: string, file: string): Promise<Uint8Array> {
    return this.#with(id, async (campaign) => (await campaign.read(file)).bytes)
  }

  async name(id: string, file: string, label: string): Promise<string> {
    const renamed = await this.#with(id, (campaign) => campaign.name(file, label))
    await this.#catchUp()
    return renamed
  }

  /** Deletes a campaign's backups for good, from both folders. */
  async erase(id: string): Promise<void> {
    await this.#with(id, async (campaign) => {
      await campaign.erase()
      await this.#second?.forget(id)
      this.#campaigns.delete(id)
      this.#owed.delete(id)
      await this.#shelf.sweep()
    })
  }

  async setSecondFolder(folder: string | null): Promise<void> {
    if (folder !== null) {
      if (!path.isAbsolute(folder)) throw new InputError('Give the folder’s full path.')
      if (!(await this.#disk.stat(folder))?.isDirectory())
        throw new InputError(`There is no folder at ${folder}.`)
      if (path.join(folder, path.sep).startsWith(path.join(this.options.dataFolder, path.sep)))
        throw new InputError('Choose a folder outside Veilkeeper’s own, ideally on another disk.')
    }
    await this.#inTurn(() => writeVerified(this.#disk, this.#secondSetting, Buffer.from(folder ?? '')))
    this.#second = folder === null ? null : new SecondFolder(this.#disk, folder)
    await this.#catchUp()
  }

  status(): BackupStatus {
    const copies = [...this.#campaigns.values()].flatMap(({ copy }) => copy ?? [])
    return {
      folder: this.#shelf.folder,
      lastBackups: Object.fromEntries(copies.map(({ head, backup }) => [head.id, backup.info.takenAt])),
      problem: [...this.#owed.values()][0]?.problem ?? null,
      second: this.#second && { folder: this.#second.folder, problem: this.#second.problem },
    }
  }

  /** An image from wherever a whole copy of it survives. */
  readonly findImage: FindImage = async (hash) =>
    (await this.options.workingImage(hash)) ??
    (await this.#shelf.image(hash)) ??
    (await this.#second?.shelf.image(hash).catch(() => null)) ??
    null

  /** Call every few seconds. It takes backups that are due, failed or gone, and leaves faults in `status`. */
  async upkeep(after = BACKUP_AFTER_MS, reason: BackupReason = 'editing'): Promise<void> {
    for (const [id, campaign] of this.#campaigns) {
      const owed = this.#owed.get(id)
      const due = campaign.copy && performance.now() - campaign.copy.changedAt >= after
      if (owed || due || !(await campaign.isShelved()))
        await Promise.allSettled([this.backUp(id, owed?.reason ?? reason)])
    }
    if (!this.#second?.busy) void this.#catchUp()
  }

  /** Resolves once the work in hand is done, in both folders. */
  async settle(): Promise<void> {
    await this.#inTurn(() => undefined)
    await this.#catchUp()
  }

  /** Backs up whatever has changed, as the host quits. */
  async close(): Promise<void> {
    await this.upkeep(0, 'closed')
    await this.settle()
  }

  get #secondSetting(): string {
    return path.join(this.options.dataFolder, 'second-backup-folder')
  }

  #with<T>(id: string, work: (campaign: CampaignBackups) => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => work(await this.#load(id)))
  }

  async #load(id: string): Promise<CampaignBackups> {
    const campaign =
      this.#campaigns.get(id) ??
      new CampaignBackups(id, new Journal(this.#disk, path.join(this.options.dataFolder, 'journal', id)), {
        shelves: () => (this.#second ? [this.#shelf, this.#second.shelf] : [this.#shelf]),
        spareJournal: () => this.#second?.journal(id),
        findImage: this.findImage,
        now: this.options.now ?? Date.now,
      })
    this.#campaigns.set(id, campaign)
    await campaign.load()
    return campaign
  }

  /** Thinning follows only a backup that succeeded. If it fails, spare files remain until the next one. */
  async #tidyAfter<T>(campaign: CampaignBackups, writing: Promise<T>): Promise<T> {
    const result = await writing
    void Promise.allSettled([this.#inTurn(async () => (await campaign.thin()) && this.#shelf.sweep())])
    void this.#catchUp()
    return result
  }

  async #catchUp(): Promise<void> {
    await this.#second?.catchUp(this.#shelf, this.findImage, (id) => {
      const campaign = this.#campaigns.get(id)
      return campaign?.confirmed ? campaign.copy : null
    })
  }
}
