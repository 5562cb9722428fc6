import { Readable } from 'node:stream'
import { writeFile } from 'atomically'

/** Replaces a file wholly or not at all, making its folder if need be. */
export function writeWhole(
  path: string,
  content: Uint8Array | string,
  options: { mode?: number } = {},
): Promise<void> {
  // Given bytes, atomically writes once and overlooks a short write, as on a nearly full disk. A stream does not.
  return writeFile(path, Readable.from([content]), options)
}
