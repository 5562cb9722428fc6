import { strToU8, zipSync } from 'fflate'
import filenamify from 'filenamify/browser'
import { fold } from '@shared/base/text'
import { cleanLine } from '../clean-text'
import type { Folder, Output } from './format'

/** Short enough for any file system, even at three bytes a letter. */
const LONGEST_NAME = 70

/**
 * Turns names into file names, without extensions, that are safe on every system and in an Obsidian link.
 * No two match, even on a disk that ignores case and accents, and none is one of the `reserved`.
 */
export function fileNamer(reserved: string[] = []): (name: string) => string {
  const taken = new Set(reserved.map(fold))
  const copies = new Map<string, number>()
  return (name) => {
    const plain = cleanLine(name)
      .replace(/[[\]#^`%${}*<>]/g, '')
      .slice(0, LONGEST_NAME)
      .replace(/\p{Cs}/gu, '')
    // A leading dot would hide the file.
    const stem = filenamify(plain, { replacement: '-' }).replace(/^[\s.]+|\s+$/g, '') || 'Unnamed'
    let [unique, copy] = [stem, copies.get(fold(stem)) ?? 1]
    while (taken.has(fold(unique))) unique = `${stem} (${++copy})`
    taken.add(fold(unique))
    copies.set(fold(stem), copy)
    return unique
  }
}

/** A zip holds local times, so a fixed one makes the same bytes everywhere. */
const ZIP_TIME = new Date(2000, 0, 1)

function zipOf(folder: Folder): Uint8Array {
  const entries = [...folder].map(([path, content]) => [
    path,
    // Images are compressed already.
    typeof content === 'string' ? strToU8(content) : [content, { level: 0 }],
  ])
  return zipSync(Object.fromEntries(entries), { mtime: ZIP_TIME })
}

/** Any output as one file. */
export function bytesOf(output: Output): Uint8Array {
  if (output instanceof Map) return zipOf(output)
  return typeof output === 'string' ? strToU8(output) : output
}
