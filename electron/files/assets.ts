import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sha256 } from '@shared/archive/container'
import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { megabytes } from '@shared/text'
import { ifPresent } from './errors'
import { writeWhole } from './write'

/** Original images, each stored once in a file named by its SHA-256. */
export class AssetStore {
  constructor(readonly folder: string) {}

  /** Storing an image again mends a damaged or missing copy. */
  async put(bytes: Uint8Array): Promise<string> {
    if (bytes.length > LIMITS.imageBytes) {
      throw new InputError(`The image is larger than the limit of ${megabytes(LIMITS.imageBytes)}.`)
    }
    const hash = await sha256(bytes)
    const path = join(this.folder, hash)
    const stored = await ifPresent(readFile(path))
    if (!stored?.equals(bytes)) await writeWhole(path, bytes)
    return hash
  }

  async get(hash: string): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await ifPresent(readFile(join(this.folder, hash)))
    if (!bytes) throw new InputError(`An image is missing from ${this.folder}.`)
    if ((await sha256(bytes)) !== hash) throw new InputError(`An image in ${this.folder} is damaged.`)
    return bytes
  }
}
