import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import type { NamedFile } from '@shared/host'
import { ifPresent } from './errors'

/** Reads a file that the GM named. One past the size limit is refused unread. */
export async function readNamedFile(path: string): Promise<NamedFile> {
  const name = basename(path)
  const stats = await ifPresent(stat(path))
  if (!stats) throw new InputError(`There is no file at ${path}.`)
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`)
  checkFileSize(name, stats.size)
  return { name, bytes: await readFile(path) }
}
