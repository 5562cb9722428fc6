import { takeWhile, windowed } from 'es-toolkit'
import type { CataloguePick } from '@shared/rules'
import { cleanParagraph } from '../../../clean-text'
import { fencesIn, type Fence } from '../../../statblock-fences'
import type { FilledCell } from '../../cells'
import { bestiaryOf, readFence } from './fenced'
import type { Bestiary } from './inheritance'
import { labelNamed } from './labels'
import { figuresAmong, hasFigures, rowsIn } from './layout/entries'
import { findSpans } from './layout/find'
import type { LayoutLabels } from './layout/labels'
import {
  cleanLines,
  hasBorrowedStat,
  hasStrangeFigures,
  headingLevel,
  isAnchor,
  isHeadline,
  isListedFoe,
  isTitle,
  lineOf,
  mayBeSecret,
  withLabels,
  type StatblockLine,
} from './lines'
import { ANY_LABEL } from './parts'
import { withMarkedSecrets, withSecretsAsProse } from './secrets'
import { findStart, leadingTo, splitBlocks } from './splitting'

const FEWEST_STATS = 3
const FEWEST_IN_ROW = 5
const CHARACTERISTICS = new Set(['str', 'con', 'siz', 'dex', 'int', 'ins', 'pow', 'cha'])
/** How many lines above its stats a statblock's name may be, and below them its key stat. */
const NEAR = 4
/** How many lines of description may part a name from a whole row of characteristics. */
const FAR = 100
const MOST_SHARED_LINES = 2
const RANK = /^(?:Tier|Level|Rank) \d{1,2}(?: \p{Lu}\p{L}+){1,2}$/u
const SECTION_WORD =
  /\b(?:abilities|actions|armou?r|attacks?|attributes|characteristics|combat|defen[cs]es?|equipment|features|gear|languages|locations|magic|moves|offen[cs]e|passions|possessions|powers|qualities|runes|skills|spells|statistics|stats|tactics|talents|traits|treasure|weapons)$|^(?:immunities|resistances|senses|skills|vulnerabilities) /i

/** One statblock of a text. */
export interface Block {
  /** The line that it starts at, by which the GM's choice of system is known. */
  row: number
  lines: StatblockLine[]
  /** The same lines, repaired and labelled for the systems that are known by a key stat. */
  labelled: StatblockLine[]
  /** What the text has said outright. */
  cells: FilledCell[]
  /** What our own export gave as custom fields, which no sheet may take. */
  custom?: FilledCell[]
  fence?: Fence
  /** The creatures that it is based on and that were not found. */
  missing?: string[]
}

const labelled = (lines: StatblockLine[]): StatblockLine[] => withSecretsAsProse(withLabels(lines))
const rowOf = (lines: StatblockLine[]): number => lines.find(({ text }) => text !== '')?.number ?? 1
const BLANK = lineOf(0, '')

const namesPart = ({ text }: StatblockLine): boolean =>
  labelNamed(text) !== undefined || SECTION_WORD.test(text)

/** Whether a title heads a part of a statblock, and so names no new one. */
const isSection = (title: StatblockLine): boolean => title.raw.startsWith('###') || namesPart(title)

const isRow = ({ labels }: StatblockLine): boolean =>
  labels.filter(({ reach }) => reach === 'number').length >= FEWEST_IN_ROW

const characteristicsOf = ({ labels }: StatblockLine): string[] =>
  labels.flatMap(({ key }) => (CHARACTERISTICS.has(key) ? key : []))

/**
 * Whether a line's characteristics are a new creature's, below its name and description: its title ranks with
 * the last creature's, and they are a whole row or repeat one that the last has.
 */
function opensDescribed(line: StatblockLine, index: number, lines: StatblockLine[]): boolean {
  const own = characteristicsOf(line)
  if (!isRow(line) && (own.length === 0 || isTitle(line) || mayBeSecret(line))) return false
  const above = lines.slice(Math.max(0, index - FAR), index)
  const end = 1 + above.findLastIndex((each) => isAnchor(each) || isRow(each) || characteristicsOf(each)[0])
  const [before, after] = [above.slice(0, end), above.slice(end)]
  const [last, title] = [findStart([...before, BLANK]), after[findStart([...after, BLANK])]]
  if (end === 0 || !title || namesPart(title) || title.followsSecretHeading) return false
  const given = before.slice(Math.max(0, last)).flatMap(characteristicsOf)
  const isNew = isRow(line) || own.some((key) => given.includes(key))
  return isNew && headingLevel(title) <= headingLevel(before[last] ?? BLANK)
}

/** Whether labelled lines that start here give two figures, one of them hit points or another game's. */
function opensOtherStats(lines: StatblockLine[], index: number): boolean {
  const near = lines.slice(index, index + NEAR * 2)
  // A description may come between a rank, such as “Tier 1 Minion”, and the other figures.
  const isRanked = RANK.test(near[0]?.text ?? '')
  const isInRun = (text: string): boolean =>
    isRanked ? text !== '' : ANY_LABEL.test(text) || rowsIn(text).length > 0
  const run = takeWhile(near, (line) => !mayBeSecret(line) && isInRun(line.text))
  const figures = run.flatMap(({ text }) => figuresAmong(text))
  const isOther = ({ name, detail }: CataloguePick): boolean =>
    !detail.includes('%') && (labelNamed(name)?.key ?? 'hp') === 'hp'
  return figures.length > 1 && figures.some(isOther)
}

/** Whether a line is still part of a headline's statblock, since no paragraph has opened with another name. */
function isUnderHeadline(lines: StatblockLine[], index: number): boolean {
  for (let at = index; at >= Math.max(0, index - FAR); at--) {
    const line = lines[at]
    if (line && !lines[at - 1]?.text && isTitle(line) && !namesPart(line)) return isHeadline(lines, at)
  }
  return false
}

/** Whether a line starts the stats of a statblock: it has a key stat, or another game's stats under a new name. */
function startsStats(line: StatblockLine, index: number, lines: StatblockLine[]): boolean {
  if (isAnchor(line) || isHeadline(lines, index - 1)) return true
  if (isListedFoe(lines, index)) return false
  const isBorrowed = hasBorrowedStat(line) && line.labels.length >= FEWEST_STATS
  // One of the undead may have every characteristic but the key stat.
  const isPlain = isBorrowed || isRow(line) || hasStrangeFigures(line)
  const isDescribed = opensDescribed(line, index, lines)
  if (!isPlain && !isDescribed && !opensOtherStats(lines, index)) return false
  const below = lines.slice(index + 1, index + NEAR * 2)
  const next = below.findIndex((each) => isTitle(each) || isAnchor(each))
  if (next >= 0 && !isTitle(below[next] ?? line)) return false
  if (isDescribed) return true
  const from = Math.max(0, index - NEAR)
  const above = lines.slice(from, index + 1)
  const name = above.findLastIndex(
    (each, at) =>
      isTitle(each) && (isPlain || each !== line) && (lines[from + at - 1]?.text === '' || each === lines[0]),
  )
  if (!isBorrowed && isSection(above[name] ?? line)) return false
  if (!isPlain && above.slice(name + 1, -1).some(({ text }) => figuresAmong(text)[0])) return false
  return name >= 0 && !above.slice(name).some(isAnchor)
}

/** Statblocks that no layout finds. With no stat of ours, each starts with the label that the first does. */
function byKeyStats(given: StatblockLine[]): Block[] {
  const lines = labelled([BLANK, ...given])
  const labelOf = ({ text }: StatblockLine): string | undefined =>
    rowsIn(text).find(({ detail }) => detail)?.name
  const first = lines.find(labelOf)
  const isLikeFirst = (line: StatblockLine): boolean => !!first && labelOf(line) === labelOf(first)
  const isOpening = lines.some(isAnchor)
    ? isAnchor
    : lines.some(hasBorrowedStat)
      ? hasBorrowedStat
      : isLikeFirst
  const test: typeof startsStats = (line, index) =>
    isHeadline(lines, index - 1) ||
    ((isOpening(line) || startsStats(line, index, lines)) && !isUnderHeadline(lines, index))
  return splitBlocks(lines, test).map((own) => ({ row: rowOf(own), lines: own, labelled: own, cells: [] }))
}

/** Where another statblock starts among these lines, or else their end. */
function endOfProse(given: StatblockLine[]): number {
  const lines = labelled(given)
  const stats = lines.findIndex(startsStats)
  const first = lines[stats]
  const title = first && lines[findStart(leadingTo(lines.slice(0, stats), first))]
  return title ? given.findIndex(({ number }) => number === title.number) : given.length
}

/**
 * Where another statblock starts after these stats, or else `limit`. The last lines that seemed to be among
 * them may be that one's, since games share labels such as “Skills”.
 */
function endOfStatblock(lines: StatblockLine[], stats: number[], limit: number): number {
  const endAfter = (stat: number): number => stat + 1 + endOfProse(lines.slice(stat + 1, limit))
  const doubtful = stats.slice(-1 - MOST_SHARED_LINES)
  for (const [stat, following] of windowed(doubtful, 2)) {
    if (stat === undefined || following === undefined || following - stat <= 2) continue
    const end = endAfter(stat)
    if (end < following && lines[end - 1]?.text === '') return end
  }
  return endAfter(Math.max(...doubtful))
}

function blockOf(lines: StatblockLine[], cells: FilledCell[] = []): Block {
  return { row: rowOf(lines), lines, labelled: labelled(lines), cells }
}

export function fencedBlock(fence: Fence, bestiary: Bestiary): Block {
  const { lines, cells, missing } = readFence(fence, bestiary)
  return { ...blockOf(lines, cells), row: fence.firstLine, fence, missing }
}

/** The statblocks among lines, and what comes before them if that is only prose. */
function blocksAmong(
  lines: StatblockLine[],
  layouts: LayoutLabels[],
): { prose: StatblockLine[]; blocks: Block[] } {
  const marked = withMarkedSecrets(lines, hasFigures)
  const spans = findSpans(marked, layouts)
  const before = lines.slice(0, spans[0]?.introduction)
  const isProse = !labelled(before).some(startsStats)
  const blocks = spans.flatMap(({ introduction, title, stats }, index) => {
    const next = spans[index + 1]?.introduction ?? lines.length
    const end = endOfStatblock(lines, stats.length > 0 ? stats : [title], next)
    const above = marked.slice(introduction, title).filter(({ text }) => text !== lines[title]?.text)
    const own = blockOf([...lines.slice(title, end), BLANK, ...asProse(above)])
    return end < next ? [own, ...byKeyStats(lines.slice(end, next))] : own
  })
  return isProse
    ? { prose: marked.slice(0, before.length), blocks }
    : { prose: [], blocks: [...byKeyStats(before), ...blocks] }
}

const asProse = (lines: StatblockLine[]): StatblockLine[] => lines.map((line) => ({ ...line, isProse: true }))

function withProse(block: Block, prose: StatblockLine[]): Block {
  const added = [BLANK, ...asProse(prose)]
  return { ...block, lines: [...block.lines, ...added], labelled: [...block.labelled, ...added] }
}

/** Gives entries their further paragraphs, which are listed by the line of the first. */
export function withParagraphs(block: Block, paragraphs: Map<number, string[]>): Block {
  const lines = block.lines.flatMap((line, at) => {
    const further = block.lines[at + 1]?.number === line.number ? [] : (paragraphs.get(line.number) ?? [])
    return [line, ...further.flatMap((text) => [BLANK, { ...lineOf(line.number, text), continues: true }])]
  })
  return { ...block, lines }
}

/** Every line of a text belongs to one of its statblocks. Prose before one goes with it. */
export function blocksIn(file: string, layouts: LayoutLabels[], known?: Bestiary): Block[] {
  const text = cleanParagraph(file)
  const [all, blocks] = [text.split('\n'), [] as Block[]]
  let [done, prose] = [0, [] as StatblockLine[]]
  const add = (block: Block): void => {
    blocks.push(prose.some(({ raw }) => raw) ? withProse(block, prose) : block)
    prose = []
  }
  const readUpTo = (end: number): void => {
    const found = blocksAmong(cleanLines(all.slice(done, end).join('\n'), done), layouts)
    prose = found.prose
    found.blocks.forEach(add)
  }
  const fences = fencesIn(text)
  const bestiary = bestiaryOf(() => fences, known)
  for (const fence of fences) {
    readUpTo(fence.firstLine - 1)
    add(fencedBlock(fence, bestiary))
    done = fence.lastLine
  }
  readUpTo(all.length)
  const last = blocks.pop()
  if (!last) return byKeyStats(prose.map((line) => ({ ...line, isSecret: false })))
  add(last)
  return blocks
}
