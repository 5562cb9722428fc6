import { countBy, maxBy, memoize } from 'es-toolkit'
import { groupBy } from '@shared/base/group-by'
import { lastPart } from '@shared/base/paths'
import { fold } from '@shared/base/text'

/** A file of a vault, as it is or as it was. `content` is a page's source, or a picture's hash. */
export interface FileState {
  path: string
  content: string
}

/** The share of their phrases that two texts must have in common to be one page. */
const ALIKE = 0.5
/** A phrase that more pages have than this comes from a template, and tells none of them apart. */
const MOST_HOLDERS = 2
/** So many pages that keep their paths and nothing else are another vault's, whatever its name. */
const STRANGERS = 3

const nameOf = ({ path }: FileState): string => fold(lastPart(path))

function phrasesOf({ content }: FileState): Set<string> {
  const words = content.toLowerCase().match(/\p{Ideographic}|[\p{L}\p{N}]+/gu) ?? []
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`))
}

export function areAlike(a: FileState, b: FileState): boolean {
  if (a.content === b.content) return true
  const [these, those] = [phrasesOf(a), phrasesOf(b)]
  const shared = [...these].filter((phrase) => those.has(phrase)).length
  return shared > 0 && shared >= ALIKE * Math.min(these.size, those.size)
}

/** Pairs of files that share most of their rare phrases, the most alike first. */
function similarPairs<F extends FileState, K extends FileState>(
  files: F[],
  missing: K[],
  known: readonly K[],
): [F, K][] {
  if (files.length === 0 || missing.length === 0) return []
  const holders = new Map(missing.flatMap((old) => [...phrasesOf(old)].map((phrase) => [phrase, [] as K[]])))
  for (const old of known) for (const phrase of phrasesOf(old)) holders.get(phrase)?.push(old)
  const rareIn = memoize((file: FileState) =>
    [...phrasesOf(file)].filter((phrase) => (holders.get(phrase)?.length ?? 0) <= MOST_HOLDERS),
  )
  return files
    .flatMap((file) => {
      const sharers = rareIn(file).flatMap((phrase) => holders.get(phrase) ?? [])
      return [...groupBy(sharers, (old) => old)].map(([old, { length }]) => ({
        pair: [file, old] as [F, K],
        likeness: (2 * length) / (rareIn(file).length + rareIn(old).length),
      }))
    })
    .filter(({ likeness }) => likeness >= ALIKE)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ pair }) => pair)
}

/** Says which of the `known` files each one was, though it has been renamed, moved or edited since. */
export function followFiles<F extends FileState, K extends FileState>(
  files: readonly F[],
  known: readonly K[],
): Map<F, K> {
  const pairs = new Map<F, K>()
  const free = new Set(known)
  const open = (): F[] => files.filter((file) => !pairs.has(file))
  const pair = (file: F, old: K): unknown => !pairs.has(file) && free.delete(old) && pairs.set(file, old)
  function pairBy(keyOf: (file: FileState) => string, agree?: (file: F, old: K) => boolean): void {
    const olds = groupBy([...free], keyOf)
    for (const [key, [file, rival]] of groupBy(open(), keyOf)) {
      const [old, other] = olds.get(key) ?? []
      if (file && old && !rival && !other && (agree?.(file, old) ?? true)) pair(file, old)
    }
  }
  const pathOf = ({ path }: FileState): string => path.normalize()
  const copies = groupBy(known, ({ content }) => content)

  pairBy(pathOf, areAlike)
  // A file that is still at a known path has not moved, though a namesake once had its words.
  const knownPaths = new Set(known.map(pathOf))
  pairBy(
    (file) => `${nameOf(file)}/${file.content}`,
    (file) => !knownPaths.has(pathOf(file)),
  )
  // Empty pages, and pages fresh from one template, are equal without being the same page.
  pairBy(
    ({ content }) => content,
    ({ content }) => content.trim() !== '' && copies.get(content)?.length === 1,
  )
  pairBy(pathOf)
  pairBy((file) => fold(file.path.split('/').slice(-2).join('/')))
  pairBy(nameOf)
  for (const [file, old] of similarPairs(open(), [...free], known)) pair(file, old)
  return pairs
}

/** Which of the known vaults this one is, if any. Its folder may have been renamed, and two may share a name. */
export function recogniseVault(
  name: string,
  files: readonly FileState[],
  vaults: ReadonlyMap<string, readonly FileState[]>,
): string | undefined {
  const candidates = [...vaults].flatMap(([vault, known]) => {
    const pairs = [...followFiles(files, known)]
    const { true: alike = 0, false: unlike = 0 } = countBy(pairs, ([file, old]) => `${areAlike(file, old)}`)
    const fewer = Math.min(files.length, known.length)
    const isNamesake = vault === name && (alike > 0 || (unlike < STRANGERS && unlike * 2 >= fewer))
    return isNamesake || alike * 2 > fewer ? { vault, score: alike + (vault === name ? 0.5 : 0) } : []
  })
  return maxBy(candidates, ({ score }) => score)?.vault
}
