import { createHash } from 'node:crypto'
import { hostname } from 'node:os'
import path from 'node:path'
import pLimit from 'p-limit'
import type {
  BackupListing,
  BackupReason,
  BackupStatus,
  CampaignHead,
  DiskCampaign,
  JournalEntry,
  Revision,
  WholeCampaign,
} from '@shared/archive'
import { InputError } from '@shared/base/errors'
import { CampaignBackups } from './campaign-backups'
import { realDisk, type Disk } from '../files/disk'
import { causeOf } from '../files/errors'
import { writeWhole } from '../files/write'
import { Journal } from './journal'
import { KeptImages } from './kept-images'
import { SecondFolder } from './second-folder'
import { secondFolderFor } from './second-folder-choice'
import { BackupStore, type FindImage } from './backup-store'

/** The journal has every edit at once. This is how long they wait before they also make a backup. */
const BACKUP_AFTER_MS = 5 * 60_000

interface Options {
  dataFolder: string
  /** Finds an image in the store of those in use. */
  workingImage: FindImage
  disk?: Disk
  now?: () => number
}

/** The journals and backups of one data folder. */
export class Backups {
  readonly #disk: Disk
  readonly #firstStore: BackupStore
  readonly #keptImages: KeptImages
  readonly #campaigns = new Map<string, CampaignBackups>()
  /** Backups that failed and are to be tried again, by campaign id. */
  readonly #failed = new Map<string, { reason: BackupReason; problem: string }>()
  /** Everything but the journal takes turns, so that no sweep removes the images of a backup being written. */
  readonly #inTurn = pLimit(1)
  #second: SecondFolder | null = null
  readonly #secondTurn = pLimit(1)
  /** The end of each history, as last seen with the second folder's. */
  #histories: BackupStatus['elsewhere'] = []

  private constructor(private readonly options: Options) {
    this.#disk = options.disk ?? realDisk
    this.#firstStore = new BackupStore(this.#disk, path.join(options.dataFolder, 'backups'))
    this.#keptImages = new KeptImages(this.#disk, path.join(options.dataFolder, 'kept-images'))
  }

  static async open(options: Options): Promise<Backups> {
    const backups = new Backups(options)
    const [disk, setting] = [backups.#disk, backups.#secondSetting]
    const second = (await disk.stat(setting)) && (await disk.read(setting)).toString().trim()
    if (second) backups.#second = new SecondFolder(disk, second, backups.findImage)
    return backups
  }

  survey(): Promise<DiskCampaign[]> {
    return this.#inTurn(async () => {
      const ids = new Set([...this.#campaigns.keys(), ...(await this.#firstStore.campaignIds())])
      for (const id of (await this.#second?.store.campaignIds().catch(() => [])) ?? []) ids.add(id)
      const found = []
      for (const id of ids) found.push(await (await this.#load(id)).survey())
      return found
    })
  }

  async record(id: string, entries: readonly JournalEntry[]): Promise<Revision | null> {
    const known = this.#campaigns.get(id)
    return (known?.copy ? known : await this.#withCampaign(id, (campaign) => campaign)).record(entries)
  }

  store(whole: WholeCampaign, reason: BackupReason): Promise<boolean> {
    return this.#withCampaign(whole.head.id, async (campaign) => {
      const stored = await this.#thinAfter(campaign, campaign.store(whole, reason))
      if (!stored && !campaign.holds(whole.head.lineage[0])) await this.#keptImages.add(whole)
      return stored
    })
  }

  async setAside(whole: WholeCampaign): Promise<void> {
    await this.#withCampaign(whole.head.id, (campaign) => campaign.setAside(whole))
    await this.#catchUp()
  }

  backUp(id: string, reason: BackupReason): Promise<void> {
    return this.#withCampaign(id, async (campaign) => {
      try {
        await this.#thinAfter(campaign, campaign.backUp(reason))
        this.#failed.delete(id)
      } catch (error) {
        this.#failed.set(id, { reason, problem: causeOf(error) })
        throw error
      }
    })
  }

  readHistories(id: string): Promise<[WholeCampaign, ...WholeCampaign[]]> {
    return this.#withCampaign(id, (campaign) => campaign.readHistories())
  }

  async latest(id: string): Promise<WholeCampaign> {
    return (await this.readHistories(id))[0]
  }

  list(id: string): Promise<BackupListing[]> {
    return this.#withCampaign(id, (campaign) => campaign.files.list())
  }

  read(id: string, file: string): Promise<Uint8Array> {
    return this.#withCampaign(id, async (campaign) => (await campaign.files.read(file)).bytes)
  }

  async name(id: string, file: string, label: string): Promise<string> {
    const renamed = await this.#withCampaign(id, (campaign) => campaign.name(file, label))
    await this.#catchUp()
    return renamed
  }

  /** Deletes a campaign's backups for good, from both folders. */
  async erase(id: string): Promise<void> {
    await this.#withCampaign(id, async (campaign) => {
      const others = (await campaign.histories()).filter(({ lineage }) => !campaign.holds(lineage[0]))
      if (others.some(({ backup }) => backup.head.deletedAt === null))
        throw new InputError('Another computer has worked on this campaign. Restore that work first.')
      await campaign.erase()
      await this.#second?.forget(id)
      this.#campaigns.delete(id)
      this.#failed.delete(id)
      await this.#firstStore.sweep()
    })
  }

  async setSecondFolder(chosen: string | null): Promise<void> {
    const folder = chosen === null ? null : await secondFolderFor(this.#disk, chosen, this.options.dataFolder)
    await this.#inTurn(() => writeWhole(this.#secondSetting, folder ?? '', { disk: this.#disk }))
    this.#second = folder === null ? null : new SecondFolder(this.#disk, folder, this.findImage)
    this.#histories = []
    await this.#catchUp()
  }

  status(): BackupStatus {
    const copies = [...this.#campaigns.values()].flatMap(({ copy }) => copy ?? [])
    return {
      folder: this.#firstStore.folder,
      lastBackups: Object.fromEntries(copies.map(({ head, backup }) => [head.id, backup.info.takenAt])),
      problem: [...this.#failed.values()][0]?.problem ?? null,
      second: this.#second && { folder: this.#second.folder, problem: this.#second.problem },
      elsewhere: this.#histories.filter(({ id, revision }) => !this.#campaigns.get(id)?.holds(revision)),
    }
  }

  /** An image from wherever a whole copy of it survives. */
  readonly findImage: FindImage = async (hash) =>
    (await this.options.workingImage(hash)) ??
    (await this.#firstStore.image(hash)) ??
    (await this.#second?.store.image(hash).catch(() => null)) ??
    null

  /** The images that must stay in the store of those in use. Null if there is no telling. */
  neededImages(heads: readonly CampaignHead[]): Promise<Set<string> | null> {
    return this.#inTurn(async () => {
      for (const id of await this.#firstStore.campaignIds()) await this.#load(id)
      const needed = await this.#firstStore.neededImages()
      if (!needed || !heads.every(({ id, lineage }) => this.#campaigns.get(id)?.holds(lineage[0])))
        return null
      const edited = [...this.#campaigns.values()].flatMap(({ copy }) => copy?.editedImages ?? [])
      return new Set([...needed, ...edited, ...(await this.#keptImages.hashes())])
    })
  }

  /** Call every few seconds. It takes backups that are due, failed or gone, and leaves faults in `status`. */
  async upkeep(after = BACKUP_AFTER_MS, reason: BackupReason = 'editing'): Promise<void> {
    for (const [id, campaign] of this.#campaigns) {
      const failed = this.#failed.get(id)
      const due = campaign.copy && performance.now() - campaign.copy.changedAt >= after
      if (failed || due || !(await campaign.isNewestBackupWhole()))
        await Promise.allSettled([this.backUp(id, failed?.reason ?? reason)])
    }
    if (this.#secondTurn.activeCount === 0) this.#catchUp().catch(console.error)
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

  get #computer(): string {
    return createHash('sha256').update(`${hostname()} ${this.options.dataFolder}`).digest('hex').slice(0, 12)
  }

  get #secondSetting(): string {
    return path.join(this.options.dataFolder, 'second-backup-folder')
  }

  #withCampaign<T>(id: string, work: (campaign: CampaignBackups) => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => work(await this.#load(id)))
  }

  async #load(id: string): Promise<CampaignBackups> {
    const campaign = this.#campaign(id)
    await campaign.load()
    return campaign
  }

  #campaign(id: string): CampaignBackups {
    const campaign =
      this.#campaigns.get(id) ??
      new CampaignBackups(id, new Journal(this.#disk, path.join(this.options.dataFolder, 'journal', id)), {
        stores: () => (this.#second ? [this.#firstStore, this.#second.store] : [this.#firstStore]),
        sharedJournal: () => this.#second?.journal(id),
        findImage: this.findImage,
        now: this.options.now ?? Date.now,
        computer: this.#computer,
      })
    this.#campaigns.set(id, campaign)
    return campaign
  }

  /** Thinning follows only a backup that succeeded. If it fails, spare files remain until the next one. */
  async #thinAfter<T>(campaign: CampaignBackups, writing: Promise<T>): Promise<T> {
    const result = await writing
    Promise.allSettled([this.#inTurn(async () => (await campaign.thin()) && this.#firstStore.sweep())])
    this.#catchUp().catch(console.error)
    return result
  }

  /** Sends this computer's work to the second folder, and looks there for others'. */
  #catchUp(): Promise<void> {
    return this.#secondTurn(async () => {
      const second = this.#second
      if (!second) return
      await second.catchUp(this.#firstStore, (id) => {
        const { confirmed, copy, journal } = this.#campaign(id)
        return confirmed && copy ? { copy, journal } : null
      })
      const found = []
      for (const id of await second.store.campaignIds().catch(() => [])) {
        const campaign = this.#campaign(id)
        const histories = await campaign.histories().catch(() => [])
        found.push(...histories.map(({ lineage }) => ({ id, revision: lineage[0] })))
      }
      this.#histories = found
    })
  }
}
