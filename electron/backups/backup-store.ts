import path from 'node:path'
import { campaignIdSchema, NewerFormatError, type BackupInfo, type BackupListing } from '@shared/archive'
import { damaged, openContainer, sha256 } from '@shared/archive/container'
import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import { stampOf, type Disk } from '../files/disk'
import { causeOf } from '../files/errors'
import { UNFINISHED, writeWhole } from '../files/write'

export interface Backup {
  file: string
  info: BackupInfo
  bytes: Uint8Array
}

/** A backup that has been checked, and where it lies. */
export type WholeBackup = BackupInfo & { file: string; store: BackupStore }

const BACKUP_FILE = /^\d+-.*\.veilbackup$/

export const sequenceOf = (file: string): number => parseInt(file, 10)

export const newestFirst = (a: string, b: string): number => sequenceOf(b) - sequenceOf(a)

/** The name ends with a hash of the content, so two folders that hold one name hold the same backup. */
export async function backupFileName({ sequence, takenAt }: BackupInfo, bytes: Uint8Array): Promise<string> {
  const time = new Date(takenAt).toISOString().slice(0, 16).replace(':', '')
  return `${String(sequence).padStart(6, '0')}-${time}Z-${(await sha256(bytes)).slice(0, 8)}.veilbackup`
}

/** One folder of backups: a folder for each campaign, and `images`, which they all share. */
export class BackupStore {
  /** What reading a file showed, good for as long as its stamp stays the same. */
  readonly #findings = new Map<string, { stamp: string; finding: unknown }>()

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
  ) {}

  async campaignIds(): Promise<string[]> {
    return (await this.disk.list(this.folder)).filter((name) => campaignIdSchema.safeParse(name).success)
  }

  /** The names of a campaign's backup files, newest first. */
  async files(id: string): Promise<string[]> {
    const names = await this.disk.list(path.join(this.folder, id))
    return names.filter((name) => BACKUP_FILE.test(name)).sort(newestFirst)
  }

  read(id: string, file: string): Promise<Uint8Array> {
    return this.disk.read(path.join(this.folder, id, file))
  }

  /** Unpacks a backup and checks every checksum. Null if there is no such file. */
  inspect(id: string, file: string): Promise<BackupListing | null> {
    return this.#examine(path.join(this.folder, id, file), async (bytes): Promise<BackupListing> => {
      try {
        checkFileSize('The file', bytes)
        const { backup: info } = (await openContainer(await this.read(id, file))).manifest
        if (info?.head.id !== id) throw damaged('it is not a backup of this campaign')
        return { file, bytes, info }
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        return { file, bytes, problem: error.message, newer: error instanceof NewerFormatError }
      }
    })
  }

  /** Like `inspect`, but a file that cannot be read is one more that cannot be restored. */
  describe(id: string, file: string): Promise<BackupListing | null> {
    return this.inspect(id, file).catch((error) => ({
      file,
      bytes: 0,
      problem: causeOf(error),
      newer: false,
    }))
  }

  async wholeBackups(id: string): Promise<WholeBackup[]> {
    const whole = []
    for (const file of await this.files(id)) {
      const info = (await this.describe(id, file))?.info
      if (info) whole.push({ ...info, file, store: this })
    }
    return whole
  }

  /** Images go first, so a backup that exists has all that `findImage` could supply. */
  async add({ file, info, bytes }: Backup, findImage: FindImage): Promise<void> {
    await this.addImages(info.images, findImage)
    await writeWhole(path.join(this.folder, info.head.id, file), bytes, { disk: this.disk })
    const written = await this.inspect(info.head.id, file)
    if (written?.info) return
    await this.remove(info.head.id, file)
    throw new Error(written?.problem ?? 'The backup vanished as it was written.')
  }

  remove(id: string, file = ''): Promise<void> {
    return this.disk.remove(path.join(this.folder, id, file))
  }

  /** An image's bytes, or null if it is missing or damaged. */
  async image(hash: string): Promise<Uint8Array | null> {
    return (await this.#hasImage(hash)) ? this.disk.read(this.#imageFile(hash)) : null
  }

  /** Stores each image that is missing or damaged here. */
  async addImages(hashes: Iterable<string>, findImage: FindImage): Promise<void> {
    for (const hash of hashes) {
      const bytes = (await this.#hasImage(hash)) ? null : await findImage(hash)
      if (bytes) await writeWhole(this.#imageFile(hash), bytes, { disk: this.disk })
    }
  }

  /** The images that the backups need, or null if a backup is newer, unreadable or half copied. */
  async neededImages(): Promise<Set<string> | null> {
    const needed = new Set<string>()
    for (const id of await this.campaignIds()) {
      for (const name of await this.disk.list(path.join(this.folder, id))) {
        if (!name.endsWith('.veilbackup')) continue
        const info = (await this.describe(id, name))?.info
        if (!info) return null
        for (const hash of info.images) needed.add(hash)
      }
    }
    return needed
  }

  /** Removes the images that no backup needs: any, or only some. */
  async sweep(only?: Iterable<string>): Promise<void> {
    const needed = await this.neededImages()
    if (!needed) return
    for (const name of only ?? (await this.disk.list(path.join(this.folder, 'images'))))
      if (/^[0-9a-f]{64}/.test(name) && !needed.has(name)) await this.disk.remove(this.#imageFile(name))
  }

  /** Removes what a crash left half written. */
  async removeUnfinished(id: string): Promise<void> {
    for (const name of await this.disk.list(path.join(this.folder, id)))
      if (name.endsWith(UNFINISHED)) await this.remove(id, name)
  }

  #imageFile(hash: string): string {
    return path.join(this.folder, 'images', hash)
  }

  #hasImage(hash: string): Promise<boolean | null> {
    const file = this.#imageFile(hash)
    return this.#examine(file, async () => (await sha256(await this.disk.read(file))) === hash)
  }

  async #examine<T>(file: string, examine: (size: number) => Promise<T>): Promise<T | null> {
    const stat = await this.disk.stat(file)
    if (!stat) return null
    const stamp = stampOf(stat)
    const known = this.#findings.get(file)
    if (known?.stamp === stamp) return known.finding as T
    const finding = await examine(stat.size)
    this.#findings.set(file, { stamp, finding })
    return finding
  }
}

export type FindImage = (hash: string) => Promise<Uint8Array | null>
