import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { realDisk, type Disk } from './disk'

export const UNFINISHED = '.unfinished'

/** Short enough that the temporary name fits in 255 bytes, and long enough to keep an image's hash. */
const KEPT_NAME_LENGTH = 64

export const shortWrite = (): Error => new Error('The disk did not keep what was written to it.')

/**
 * Replaces a file wholly or not at all, making its folder if need be. A link is followed, and a private file stays
 * private. The bytes are read back before they take the old file's place, which `atomically` and
 * `write-file-atomic` cannot do.
 */
export async function writeWhole(
  file: string,
  content: Uint8Array | string,
  { disk = realDisk, mode }: { disk?: Disk; mode?: number } = {},
): Promise<void> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  const old = await disk.stat(file)
  const target = old ? await disk.realPath(file) : file
  const { dir, base } = path.parse(path.resolve(target))
  const temporary = path.join(
    dir,
    `${base.slice(0, KEPT_NAME_LENGTH)}.${randomUUID().slice(0, 8)}${UNFINISHED}`,
  )
  // Windows refuses to make the root of a drive, though it is there.
  if (!(await disk.stat(dir))) await disk.makeFolder(dir)
  try {
    await disk.write(temporary, bytes, mode ?? old?.mode)
    if (!(await disk.read(temporary)).equals(bytes)) throw shortWrite()
    await disk.rename(temporary, target)
  } catch (error) {
    await Promise.allSettled([disk.remove(temporary)])
    throw error
  }
  await disk.flushFolder(dir)
}
