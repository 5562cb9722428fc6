import { difference, sumBy } from 'es-toolkit'
import { diffIndices } from 'node-diff3'
import type { PageVersion } from '@shared/campaign'

export type KnownVersion = PageVersion & { source: string }

/** A passage that keeps this share of another's wording is an edit of it. */
const EDITED = 1 / 3
/** So is one that keeps this share, however much it adds. */
const EXTENDED = 3 / 4

/** Each with the space above it, so that blank lines never pair one passage with another. */
const linesOf = (source: string): string[] => `\n${source.trimEnd()}`.match(/\s*\S.*/g) ?? []
const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim())

/** The words, and each pair of neighbours. The blank after a label is a word, which filling it in replaces. */
function wordingOf(lines: string[]): string[] {
  const all = lines.flatMap((line) => {
    const words = line.match(/\p{Ideographic}|[\p{L}\p{N}]+|:$/gu) ?? []
    return [...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]
  })
  return [...new Set(all)]
}

/** One passage before an edit, after it, and as a file has it. */
type Passage = Record<'before' | 'after' | 'file', string[]>

/** Whether the file is without an edit, as opposed to having it or building on it. */
function lacksEdit(passage: Passage, isOtherCopy: boolean): boolean {
  if (passage.file.join('\n') === passage.before.join('\n')) return true
  const [before, after, file] = [wordingOf(passage.before), wordingOf(passage.after), wordingOf(passage.file)]
  const [added, removed] = [difference(after, before), difference(before, after)]
  const kept = added.length - difference(added, file).length
  if (isOtherCopy && kept < added.length) return true
  const written = Math.max(added.length, difference(file, before).length)
  if (kept > 0 && (kept >= EDITED * written || kept >= EXTENDED * added.length)) return false
  if (removed.length === 0) return added.length > 0
  return difference(removed, file).length <= removed.length / 2
}

/** For each line of `from`, the lines of `to` that stand for it, and those inserted above it. */
function aligned(from: string[], to: string[]): { own: string[]; above: string[] }[] {
  const places = [...from.map((line) => ({ own: [line], above: [] as string[] })), { own: [], above: [] }]
  for (const { buffer1, buffer2Content } of diffIndices(from, to)) {
    const [start, count] = buffer1
    const lines = buffer2Content as unknown as string[]
    places.fill({ own: lines, above: [] }, start, start + count)
    if (count === 0) places[start] = { own: places[start]?.own ?? [], above: lines }
  }
  return places
}

/** `newer` without those of its edits to `older` that the file lacks, and how many it lacks and has. */
function steppedBack(
  older: KnownVersion,
  newer: KnownVersion,
  file: KnownVersion,
  isOtherCopy: boolean,
): { version: KnownVersion; lacked: number; had: number } {
  const [was, now] = [linesOf(older.source), linesOf(newer.source)]
  const places = aligned(trimmed(now), trimmed(linesOf(file.source)))
  const edits = diffIndices(trimmed(was), trimmed(now))
  const undone = edits.filter(({ buffer1: [from, removed], buffer2: [at, added] }) => {
    const within = new Set(places.slice(at, at + added).flatMap(({ above, own }) => [above, own]))
    const passage = {
      before: trimmed(was.slice(from, from + removed)),
      after: trimmed(now.slice(at, at + added)),
      file: [...[...within].flat(), ...(places[at + added]?.above ?? [])],
    }
    return lacksEdit(passage, isOtherCopy)
  })
  let done = 0
  // The line below an edit goes back with it, for the sake of the space between them.
  const lines = undone.flatMap(({ buffer1: [from, removed], buffer2: [at, added] }) => {
    const kept = now.slice(done, at)
    done = at + added + 1
    return [...kept, ...was.slice(from, from + removed + 1)]
  })
  const source = [...lines, ...now.slice(done)].join('').slice(1)
  const moves = older.path === newer.path ? [] : [file.path === older.path]
  const lacked = undone.length + sumBy(moves, Number)
  const version = { path: moves[0] ? older.path : newer.path, source, copy: older.copy }
  return { version, lacked, had: edits.length + moves.length - lacked }
}

/**
 * What a file may have been edited from, if not the `last` version: that one, without the edits of recent imports
 * that the file lacks. They were taken back, or made in another copy. Its source is null if nothing tells.
 * `isStale` says that the whole vault looks like another copy, whatever its name.
 */
export function ancestorOf(
  file: KnownVersion,
  last: KnownVersion,
  previous: readonly PageVersion[],
  isStale: boolean,
): PageVersion | undefined {
  let [ancestor, isLast] = [last, true]
  for (const { source, ...older } of previous.toReversed()) {
    const isOtherCopy = ancestor.copy !== file.copy
    if (source === null) {
      if (isOtherCopy) return { ...older, source }
      break
    }
    const { version, lacked, had } = steppedBack({ ...older, source }, ancestor, file, isOtherCopy || isStale)
    ancestor = version
    isLast &&= lacked === 0
    // A file that has something of one import has been through all those before it.
    if (had > 0) break
  }
  return isLast ? undefined : ancestor
}
