import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { InputError } from '@shared/base/errors'
import { bytesOf, type Folder, type Output } from '@shared/exchange/export'
import { ifPresent } from '../files/errors'
import { writeWhole } from '../files/write'

export const warn = (message: string): void => console.error(`Note: ${message}`)

/** Only into a new or empty folder: old files could be the user's own work, or another edition's secrets. */
async function writeFolder(files: Folder, out: string): Promise<void> {
  const target = await ifPresent(stat(out))
  if (target && (!target.isDirectory() || (await readdir(out)).length > 0))
    throw new InputError(`${out} is already there. Give --out a new or empty folder.`)
  if (!target && extname(out).toLowerCase() === '.json')
    throw new InputError('This makes several files. Give --out a folder, or a name that ends in .zip.')
  const draft = `${resolve(out)}.${randomUUID()}.tmp`
  try {
    await mkdir(draft, { recursive: true })
    for (const [path, content] of files) {
      await mkdir(dirname(join(draft, path)), { recursive: true })
      await writeFile(join(draft, path), content, { flag: 'wx' })
    }
    // An empty folder is kept, since it may be the one that the user's shell is in.
    if (!target) return await rename(draft, out)
    for (const name of await readdir(draft)) await rename(join(draft, name), join(out, name))
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

/**
 * Writes a result to `out`, or to stdout. Several files make a folder, or a zip if `out` names one.
 * It never replaces the file that it was made from.
 */
export async function writeOutput(output: Output, out?: string, source?: string): Promise<void> {
  if (output instanceof Map && out !== undefined && !/\.zip$/i.test(out)) return writeFolder(output, out)
  const content = bytesOf(output)
  if (out === undefined) {
    if (typeof output !== 'string' && process.stdout.isTTY)
      throw new InputError('This format is not text. Name a file for it with --out.')
    process.stdout.write(content)
    return
  }
  const [target, input] = await Promise.all(
    [out, source].map((path) => (path ? ifPresent(stat(path)) : undefined)),
  )
  if (target && !target.isFile()) throw new InputError(`${out} is not a file. Give --out a file's name.`)
  if (target && target.dev === input?.dev && target.ino === input.ino)
    throw new InputError(`${out} is the file being read. Give --out another name.`)
  await writeWhole(out, content)
}
