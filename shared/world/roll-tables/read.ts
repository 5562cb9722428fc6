import { range } from 'es-toolkit'
import { distribution, splitAtDice } from '@shared/base/dice'
import { byIdentity } from '@shared/base/memo'
import { isElement, type ProseElement } from '../prose/markdown'
import { isInRanges, readRanges, type Range } from './ranges'
import { textOf, wordsOf, type Words } from './words'

export interface Cell {
  heading: string
  words: Words[]
}

export interface Row {
  /** Which of the element's rows or items it is written in, from 0 and not counting the headings. */
  line: number
  /** Its numbers as they are written, or as it gets them from its place. */
  label: string
  ranges: Range[]
  /** Those of all its columns, even where it is blank and so has no cell. */
  headings: string[]
  cells: Cell[]
}

/** A table or a list, read for rolling. */
export interface RollTable {
  /** Null for a list whose items are equally likely. It may have more of them than any die has sides. */
  dice: string | null
  rows: Row[]
}

/** The faces of the dice that a list may be numbered for. */
const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100]
/** German writes `2W6`. */
const DIE_LETTER = /\bD(?=[\d%])|(?<=\b\d*)[Ww](?=(?:4|6|66|8|10|12|20|100)\b)/g
/** A heading that leaves the numbers under it to say which dice. */
const UNNAMED_DICE = /^(?:(?:(?:die|dice) )?roll|die|dice|#):?$/i
const MOST_SIDES = 1000
const NUMBERED_ITEM = /^(\d[^:.)\n]{0,20})[:.)]\s+/

/** Every total that can come up, from lowest to highest, with its chance. */
export const totalsOf = byIdentity(({ dice, rows }: RollTable) =>
  dice ? distribution(dice) : rows.map((_, at) => ({ total: at + 1, chance: 1 / rows.length })),
)

export const diceLabel = ({ dice, rows }: RollTable): string => dice ?? `1 of ${rows.length}`

/** The dice that a heading names, and its other words. */
function readHeading(heading: string): { dice: string; rest: string } | null {
  const parts = splitAtDice(heading.replace(DIE_LETTER, 'd').replace(/(?<=d)00\b/i, '100'))
  const dice = parts.find((part) => part.dice)?.text
  if (!dice) return null
  const rest = parts.flatMap((part) => (part.dice ? [] : part.text)).join('')
  return { dice, rest: rest.replace(/\(\s*\)|:/g, '').trim() }
}

/** The 0 of a d10 and the 00 of a d100 are their highest faces, unless another row claims that. */
function withZeroAsHighest(dice: string, rows: Row[]): Row[] {
  const sides = /^1?d(10+|%)$/i.exec(dice)?.[1]
  const highest = sides === '%' ? 100 : Number(sides)
  if (
    !sides ||
    rows.some(({ ranges }) =>
      isInRanges(
        ranges.filter(({ to }) => to < Infinity),
        highest,
      ),
    )
  )
    return rows
  return rows.map((row) =>
    row.ranges.some(({ from }) => from === 0)
      ? { ...row, ranges: [...row.ranges, { from: highest, to: highest }] }
      : row,
  )
}

const contentsOf = (cells: Cell[]): Pick<Row, 'headings' | 'cells'> => ({
  headings: cells.map(({ heading }) => heading),
  cells: cells.filter(({ words }) => words.length > 0),
})

/** Rows with no numbers take the totals in order. Any beyond the last total get none. */
const numberedInOrder = (totals: number[], lines: Cell[][]): Row[] =>
  lines.map((cells, line) => {
    const total = totals[line]
    return {
      line,
      label: String(total ?? ''),
      ranges: total === undefined ? [] : [{ from: total, to: total }],
      ...contentsOf(cells),
    }
  })

/** The rows of the columns from `start`, which holds the numbers, up to `end`. */
const numberedRows = (lines: Cell[][], start: number, end?: number): Row[] =>
  lines.flatMap((line, at) => {
    const label = textOf(line[start]?.words ?? [])
    const row = { line: at, label, ranges: readRanges(label), ...contentsOf(line.slice(start + 1, end)) }
    return label || row.cells.length > 0 ? row : []
  })

/** The dice whose lowest and highest totals are the rows'. A last row of `0` or `00` is the highest face. */
function diceFor(rows: Row[]): string | undefined {
  if (rows.length < 2 || rows.some(({ ranges }) => ranges.length === 0)) return undefined
  const zeros = /^0+$/.exec(rows.at(-1)?.label ?? '')?.[0]
  const ends = rows.flatMap(({ ranges }) => ranges.flatMap(({ from, to }) => [from, to]))
  const totals = ends
    .map((total) => (zeros && total === 0 ? 10 ** zeros.length : total))
    .sort((a, b) => a - b)
  const [lowest = 0, highest = 0] = [totals[0], totals.at(-1)]
  if (lowest === 11 && highest === 66) return 'd66'
  // A d66 has no 1, so this is not one.
  if (lowest === 1) return highest > 1 && highest !== 66 && highest <= MOST_SIDES ? `d${highest}` : undefined
  return lowest <= 3 && COMMON_DICE.includes(highest / lowest) ? `${lowest}d${highest / lowest}` : undefined
}

/** `#` heads many tables that are only numbered, so it needs a range and a common die. */
function impliedDice(heading: string, rows: Row[]): string | undefined {
  const dice = diceFor(rows)
  if (heading !== '#') return dice
  const hasRange = rows.some(({ ranges }) => ranges.some(({ from, to }) => from < to))
  return hasRange && COMMON_DICE.some((sides) => dice?.endsWith(`d${sides}`)) ? dice : undefined
}

/** Where each part of a folded table starts: under the first heading again, or under none if its numbers go on. */
function startsOfParts(headings: string[], lines: Cell[][], highest = 0): number[] {
  const rangesAt = (line: Cell[] | undefined, at: number): Range[] =>
    readRanges(textOf(line?.[at]?.words ?? []))
  const starts = [0]
  for (const at of range(1, headings.length)) {
    const next = (rangesAt(lines.at(-1), starts.at(-1) ?? 0).at(-1)?.to ?? NaN) + 1
    const goesOn = !headings[at] && next <= highest && rangesAt(lines[0], at)[0]?.from === next
    if (goesOn || headings[at] === headings[0]) starts.push(at)
  }
  return starts
}

/** A long table is often folded, with the same die at the head of each part and each part going on from the last. */
function unfolded(lines: Cell[][], starts: number[]): Row[] {
  const parts = starts.map((start, at) => numberedRows(lines, start, starts[at + 1]))
  const [first = [], second = []] = parts
  if (first[0]?.label !== second[0]?.label) return parts.flat()
  return numberedRows(
    lines.map((line) => line.filter((_, at) => at === 0 || !starts.includes(at))),
    0,
  )
}

function readTable({ children }: ProseElement): RollTable | null {
  const written = children
    .flatMap((part) => (isElement(part, 'thead', 'tbody') ? part.children : []))
    .flatMap((row) => (isElement(row, 'tr') ? [row.children.map(wordsOf)] : []))
  // A table from a word processor often has blank headings, and its real ones in the first row.
  const skipped = written[0]?.every((words) => words.length === 0) ? 1 : 0
  const [head = [], ...body] = written.slice(skipped)
  const headings = head.map((words) => textOf(words))
  const [heading = ''] = headings
  const die = readHeading(heading)
  if (!(die || UNNAMED_DICE.test(heading)) || body.length === 0) return null
  const lines = body.map((row) =>
    row.map((words, at) => ({ heading: at > 0 ? (headings[at] ?? '') : (die?.rest ?? ''), words })),
  )
  const hasNumbers = head.length > 1 && body.some(([first = []]) => readRanges(textOf(first)).length > 0)
  const highest = die ? distribution(die.dice).at(-1)?.total : undefined
  const numbered = hasNumbers ? unfolded(lines, startsOfParts(headings, lines, highest)) : []
  const dice = die?.dice ?? impliedDice(heading, numbered)
  if (!dice) return null
  const rows = hasNumbers
    ? withZeroAsHighest(dice, numbered)
    : numberedInOrder(
        distribution(dice).map(({ total }) => total),
        lines,
      )
  return { dice, rows: rows.map((row) => ({ ...row, line: row.line + skipped })) }
}

/** A list whose every item starts with its numbers, as in "1–3: Wolves", from 1 up to a common die. */
function readNumberedList(items: Words[][]): RollTable | null {
  const rows = items.map(([first, ...others], line): Row => {
    const [opening = '', label = ''] = NUMBERED_ITEM.exec(first?.text ?? '') ?? []
    const words = first ? [{ ...first, text: first.text.slice(opening.length) }, ...others] : []
    return { line, label, ranges: readRanges(label), headings: [''], cells: [{ heading: '', words }] }
  })
  const sides = rows.at(-1)?.ranges.at(-1)?.to ?? 0
  const isNumbered = rows.every(({ ranges }) => ranges.length > 0) && rows[0]?.ranges[0]?.from === 1
  return isNumbered && COMMON_DICE.includes(sides) ? { dice: `d${sides}`, rows } : null
}

function readList({ children }: ProseElement): RollTable | null {
  if (children.length < 2) return null
  const items = children.map(wordsOf)
  const lines = items.map((words) => [{ heading: '', words }])
  return readNumberedList(items) ?? { dice: null, rows: numberedInOrder(range(1, items.length + 1), lines) }
}

/** Null for anything but a table whose first column is for dice, or a list with something to choose between. */
export const rollTableOf = byIdentity((element: ProseElement): RollTable | null =>
  element.tag === 'table'
    ? readTable(element)
    : ['ul', 'ol'].includes(element.tag)
      ? readList(element)
      : null,
)
