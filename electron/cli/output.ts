import { stat } from 'node:fs/promises'
import { InputError } from '@shared/errors'
import { ifPresent } from '../files/errors'
import { writeWhole } from '../files/write'

/** Writes a result to the file `out`, or to stdout. It never replaces the file that it was made from. */
export async function deliver(content: string | Uint8Array, out?: string, source?: string): Promise<void> {
  if (out === undefined) {
    if (typeof content !== 'string' && process.stdout.isTTY)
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
