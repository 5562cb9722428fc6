import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { sha256 } from '@shared/archive/container'
import { assetHash } from '@shared/base/images/schema'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { megabytes } from '@shared/base/text'
import { ifPresent } from './errors'
import { writeWhole } from './write'

/** Original images, each stored once in a file named by its SHA-256. */
export class AssetStore {
  /** A window may need these for Undo, or for an edit that it has yet to make. */
  readonly #usedThisRun = new Set<string>()
  /** An image that is being removed must not be taken for one that is stored. */
  readonly #removing = pLimit(1)

  constructor(readonly folder: string) {}

  /** Storing an image again mends a damaged or missing copy. */
  async put(bytes: Uint8Array): Promise<string> {
    if (bytes.length > LIMITS.imageBytes) {
      throw new InputError(`The image is larger than the limit of ${megabytes(LIMITS.imageBytes)}.`)
    }
    const hash = await sha256(bytes)
    await this.#removing(() => this.#usedThisRun.add(hash))
    const path = join(this.folder, hash)
    const stored = await ifPresent(readFile(path))
    if (!stored?.equals(bytes)) await writeWhole(path, bytes)
    return hash
  }

  async get(hash: string): Promise<Uint8Array<ArrayBuffer>> {
    this.#usedThisRun.add(hash)
    const bytes = await ifPresent(readFile(join(this.folder, hash)))
    if (!bytes) throw new InputError(`An image is missing from ${this.folder}.`)
    if ((await sha256(bytes)) !== hash) throw new InputError(`An image in ${this.folder} is damaged.`)
    return bytes
  }

  /** Removes every image that is neither needed nor has been used since the host started. */
  async sweep(needed: ReadonlySet<string>): Promise<void> {
    for (const name of (await ifPresent(readdir(this.folder))) ?? []) {
      if (!assetHash.safeParse(name).success || needed.has(name)) continue
      await this.#removing(() =>
        this.#usedThisRun.has(name) ? undefined : rm(join(this.folder, name), { force: true }),
      )
    }
  }
}
