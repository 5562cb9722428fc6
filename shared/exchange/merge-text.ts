import { diffIndices } from 'node-diff3'
import { markedSecrets, SECRET_MARK, secretRanges } from '@shared/base/secrets'

/** A value as it last was on both sides, as it is here, and as the file has it. */
export interface Versions<T> {
  /** Undefined where it is not known, so that every difference is a conflict. */
  base: T | undefined
  ours: T
  theirs: T
  /** As it was last imported, if that is not the base. Theirs took its changes back, or never had them. */
  last?: T
}

type Side = 'ours' | 'theirs'
export type Resolution = Side | 'both'

/** A passage that both sides changed, each in its own way, or in which theirs is older than the last import. */
type TextConflict = Record<Side, string> & { isOlder?: true }

export interface MergedText {
  text: string
  conflicts: TextConflict[]
}

interface MergeOptions {
  /** What to keep of each conflict, by its place among them, if not what is `proposed`. */
  resolve?(index: number): Resolution | undefined
  /** What each side keeps secret outside this text, since a line may have been moved there. */
  secrets?: Record<Side, string>
}

interface Line {
  text: string
  /** For each character, whether players must not see it. */
  hidden: boolean[]
}

/** One side's lines in place of those of the base from `from` up to `to`. */
interface Hunk {
  side: Side
  from: number
  to: number
  lines: Line[]
}

type Region = Record<Side, Line[]> & Pick<TextConflict, 'isOlder'>

/** What to keep of a conflict unless the GM says: all that is new. */
export const proposed = ({ isOlder }: { isOlder?: boolean }): Resolution => (isOlder ? 'ours' : 'both')

const SIDES = ['ours', 'theirs'] as const

const texts = (lines: Line[]): string[] => lines.map(({ text }) => text)
const textOf = (lines: Line[]): string => texts(lines).join('\n')
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
const endsInSecret = (text: string): boolean => markedSecrets(text).at(-1)?.marks.length === 1
const lineOf = (text: string, hidden: boolean): Line => ({ text, hidden: Array(text.length).fill(hidden) })

function linesOf(whole: string): Line[] {
  const hidden = Array<boolean>(whole.length).fill(false)
  for (const { from, to } of secretRanges(whole)) hidden.fill(true, from, to)
  let next = 0
  return (whole ? whole.split('\n') : []).map((text) => {
    const from = next
    next += text.length + 1
    return { text, hidden: hidden.slice(from, from + text.length) }
  })
}

function wordsIn(lines: Line[], secret: boolean): string[] {
  const only = ({ text, hidden }: Line): string =>
    text.replace(/[^]/g, (letter, at: number) => (hidden[at] === secret ? letter : ' '))
  return lines.flatMap((line) => wordsOf(only(line)))
}

/** The lines, once joined, that would show a word which they should hide. */
function exposedAmong(lines: Line[]): Line[] {
  const joined = linesOf(textOf(lines))
  return lines.filter(({ text, hidden }, index) =>
    hidden.some((is, at) => is && !joined[index]?.hidden[at] && /[\p{L}\p{N}]/u.test(text.charAt(at))),
  )
}

/** Changes to neighbouring lines do not collide, as they would in diff3, unless they write the same line. */
function collides(group: Hunk[], hunk: Hunk): boolean {
  const rival = group.findLast(({ side }) => side !== hunk.side)
  if (!rival || rival.to < hunk.from) return false
  if (rival.to > hunk.from || rival.from === hunk.to) return true
  const written = new Set(rival.lines.map(({ text }) => text))
  return hunk.lines.some(({ text }) => text.trim() && written.has(text))
}

/** Tells whether a change to the base is, in any part, one that the last import made. */
function importedTest(base: Line[], last = base): (hunk: Hunk) => boolean {
  const changes = diffIndices(texts(base), texts(last))
  const linesIn = (lines: Line[], side: 'buffer1' | 'buffer2'): Set<string> =>
    new Set(changes.flatMap(({ [side]: [from, count] }) => texts(lines.slice(from, from + count))))
  const [lost, gained] = [linesIn(base, 'buffer1'), linesIn(last, 'buffer2')]
  const hasAny = (lines: Line[], among: Set<string>): boolean =>
    lines.some(({ text }) => text.trim() && among.has(text))
  return ({ from, to, lines }) => hasAny(lines, gained) || hasAny(base.slice(from, to), lost)
}

/** The text as a run of regions. The two sides of one have the same words unless it is a conflict. */
function regionsOf(versions: Versions<Line[]> & { base: Line[] }): Region[] {
  const wasImported = importedTest(versions.base, versions.last)
  const hunks = SIDES.flatMap((side) =>
    diffIndices(texts(versions.base), texts(versions[side])).map(
      ({ buffer1: [from, removed], buffer2: [at, added] }): Hunk => {
        return { side, from, to: from + removed, lines: versions[side].slice(at, at + added) }
      },
    ),
  ).sort((a, b) => a.from - b.from || a.to - b.to)
  const groups: Hunk[][] = []
  for (const hunk of hunks) {
    const last = groups.at(-1)
    if (last && collides(last, hunk)) last.push(hunk)
    else groups.push([hunk])
  }

  const regions: Region[] = []
  const ahead = { ours: 0, theirs: 0 }
  const agreed = (lines: Line[]): void => void regions.push({ ours: lines, theirs: lines })
  // A line that neither side rewrote may still have been hidden, or shown, by a mark above it.
  const unchanged = (from: number, to: number): Line[] =>
    versions.base.slice(from, to).map(({ text, hidden }, index) => {
      const [ours, theirs] = SIDES.map((side) => versions[side][from + index + ahead[side]]?.hidden)
      return { text, hidden: hidden.map((was, at) => !!(ours?.[at] === was ? theirs : ours)?.[at]) }
    })
  let done = 0
  for (const group of groups) {
    const from = group[0]?.from ?? done
    agreed(unchanged(done, from))
    done = group.reduce((end, { to }) => Math.max(end, to), from)
    const start = { ...ahead }
    for (const hunk of group) ahead[hunk.side] += hunk.lines.length - (hunk.to - hunk.from)
    const linesOn = (side: Side): Line[] => versions[side].slice(from + start[side], done + ahead[side])
    const sides = { ours: linesOn('ours'), theirs: linesOn('theirs') }
    if (group.length > 1) regions.push(sides)
    else if (group[0]?.side === 'ours' && wasImported(group[0])) regions.push({ ...sides, isOlder: true })
    else agreed(group.flatMap(({ lines }) => lines))
  }
  agreed(unchanged(done, versions.base.length))
  return regions
}

/** As `regionsOf`, where nothing tells which side made a change. */
function differencesOf({ ours, theirs }: Region): Region[] {
  let done = 0
  const regions = diffIndices(texts(ours), texts(theirs)).flatMap(
    ({ buffer1: [from, removed], buffer2: [at, added] }) => {
      const same = ours.slice(done, from)
      done = from + removed
      return [
        { ours: same, theirs: same },
        { ours: ours.slice(from, done), theirs: theirs.slice(at, at + added) },
      ]
    },
  )
  return [...regions, { ours: ours.slice(done), theirs: ours.slice(done) }]
}

/** A conflict in parts, so that a line which both sides wrote is kept once. One that holds a secret stays whole. */
function aroundSharedLines(region: Region): Region[] {
  const worded = new Set(texts(region.ours).filter((text) => wordsOf(text).length > 0))
  const hasSecret = SIDES.some((side) => region[side].some(({ hidden }) => hidden.includes(true)))
  if (hasSecret || !region.theirs.some(({ text }) => worded.has(text))) return [region]
  return differencesOf(region).map(({ ours, theirs }) => ({
    ours,
    theirs: textOf(ours) === textOf(theirs) ? [] : theirs,
  }))
}

/** The lines as one secret part. */
const marked = (lines: Line[]): Line[] => [
  lineOf(SECRET_MARK, false),
  ...unmarked(lines),
  lineOf(SECRET_MARK, false),
]

const unmarked = (lines: Line[]): Line[] =>
  lines.map(({ text }) => lineOf(text.replaceAll(SECRET_MARK, ''), true))

/** Our text, and after it in a secret part each line that only theirs has. This can bare nothing. */
function oursThenTheirs({ base = [], ours, theirs }: Versions<Line[]>): string {
  const known = new Set([...base, ...ours].map(({ text }) => text))
  const added = theirs.filter(({ text }) => !known.has(text))
  const text = textOf(ours)
  if (added.length === 0) return text
  return `${text}\n\n${textOf(endsInSecret(text) ? unmarked(added) : marked(added))}`
}

/**
 * Merges two edits of one text, line by line. Whatever is chosen, no word that its writer hid comes out open:
 * where the lines cannot be woven together without that, the whole text is one conflict.
 */
export function mergeText(given: Versions<string>, { resolve, secrets }: MergeOptions = {}): MergedText {
  const { base, ours, theirs, last = base } = given
  if ((theirs === base && last === base) || theirs === ours) return { text: ours, conflicts: [] }
  if (ours === base) return { text: theirs, conflicts: [] }

  const versions = { base: linesOf(base ?? ''), ours: linesOf(ours), theirs: linesOf(theirs) }
  const regions =
    base === undefined ? differencesOf(versions) : regionsOf({ ...versions, last: linesOf(last ?? base) })
  const conflicts = regions.filter((region) => textOf(region.ours) !== textOf(region.theirs))
  const hiddenOn = (side: Side): Set<string> => {
    const open = new Set(wordsIn(versions[side], false))
    const hidden = [...wordsIn(versions[side], true), ...wordsOf(secrets?.[side] ?? '')]
    return new Set(hidden.filter((word) => !open.has(word)))
  }
  const hiddenBy = { ours: hiddenOn('theirs'), theirs: hiddenOn('ours') }
  // One side's wording may say openly what the other side has since hidden.
  const beside = (region: Region, side: Side): Line[] =>
    wordsIn(region[side], false).some((word) => hiddenBy[side].has(word))
      ? marked(region[side])
      : region[side]

  function woven(choose: MergeOptions['resolve']): string | undefined {
    const choices = new Map(conflicts.map((region, index) => [region, choose?.(index) ?? proposed(region)]))
    const lines = regions.flatMap((region) => {
      const choice = choices.get(region) ?? 'ours'
      if (choice !== 'both') return region[choice]
      return aroundSharedLines(region).flatMap((part) => SIDES.flatMap((side) => beside(part, side)))
    })
    const text = textOf(lines)
    const breaksPair = endsInSecret(text) && !endsInSecret(ours) && !endsInSecret(theirs)
    return breaksPair || exposedAmong(lines).length > 0 ? undefined : text
  }

  if (woven(undefined) === undefined) {
    const choice = resolve?.(0) ?? 'both'
    return {
      text: choice === 'both' ? oursThenTheirs(versions) : given[choice],
      conflicts: [{ ours, theirs }],
    }
  }
  return {
    text: woven(resolve) ?? oursThenTheirs(versions),
    conflicts: conflicts.map((region) => ({
      ...region,
      ours: textOf(region.ours),
      theirs: textOf(region.theirs),
    })),
  }
}
