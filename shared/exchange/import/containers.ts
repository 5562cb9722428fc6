import { gunzipSync, unzipSync } from 'fflate'
import { isImageFile } from '@shared/base/images/types'
import { InputError } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { LIMITS } from '@shared/base/limits'
import { megabytes } from '@shared/base/text'

const startsWith = ({ bytes }: NamedFile, ...magic: number[]): boolean =>
  magic.every((byte, at) => bytes[at] === byte)

export const isZip = (file: NamedFile): boolean => startsWith(file, 0x50, 0x4b, 3, 4)
export const isGzip = (file: NamedFile): boolean => startsWith(file, 0x1f, 0x8b)

function checkUnpacked(name: string, bytes: number, most: number = LIMITS.importTextBytes): void {
  if (bytes > most) throw new InputError(`${name} would unpack to more than ${megabytes(most)}.`)
}

function unpack<T>(name: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name} is cut off or damaged.`)
  }
}

/** fflate unpacks no more than the size that a file declares, so checking that is enough. */
export const gunzipped = ({ name, bytes }: NamedFile): NamedFile =>
  unpack(name, () => {
    checkUnpacked(
      name,
      new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(bytes.length - 4, true),
    )
    return { name: name.replace(/\.gz$/i, ''), bytes: gunzipSync(bytes) }
  })

/** Every entry of a zip. Those that are not `wanted` come back empty. */
export const unzipped = (
  { name, bytes }: NamedFile,
  wanted: (entry: { name: string }) => boolean,
): NamedFile[] =>
  unpack(name, () => {
    const names: string[] = []
    let [text, pictures] = [0, 0]
    const entries = unzipSync(bytes, {
      filter(entry) {
        if (!entry.name.endsWith('/')) names.push(entry.name)
        if (wanted(entry) && isImageFile(entry))
          checkUnpacked(name, (pictures += entry.originalSize), LIMITS.fileBytes)
        else if (wanted(entry) || /\.(?:xml|rels)$/.test(entry.name))
          checkUnpacked(name, (text += entry.originalSize))
        return wanted(entry)
      },
    })
    return names.map((path) => ({
      name: path,
      bytes: (wanted({ name: path }) && entries[path]) || new Uint8Array(),
    }))
  })
