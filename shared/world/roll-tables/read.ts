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
const NUMBERED_ITEM = /^(\d[^:.)\n]{0,20})[:.)]\s+/

/** Every total that can come up, from lowest to highest, with its chance. */
export const totalsOf = byIdentity(({ dice, rows }: RollTable) =>
  dice ? distribution(dice) : rows.map((_, at) => ({ total: at + 1, chance: 1 / rows.length })),
)

export const diceLabel = ({ dice, rows }: RollTable): string => dice ?? `1 of ${rows.length}`

/** The dice that a heading names, and its other words. */
function readHeading(heading: string): { dice: string; rest: string } | null {
  const parts = splitAtDice(heading.replace(/\bD(?=[\d%])/g, 'd').replace(/(?<=d)00\b/i, '100'))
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
  const die = readHeading(headings[0] ?? '')
  if (!die || body.length === 0) return null
  const { dice, rest } = die
  const lines = body.map((row) =>
    row.map((words, at) => ({ heading: at > 0 ? (headings[at] ?? '') : rest, words })),
  )
  const hasNumbers = head.length > 1 && body.some(([first = []]) => readRanges(textOf(first)).length > 0)
  const starts = range(head.length).filter((at) => headings[at] === headings[0])
  const rows = hasNumbers
    ? withZeroAsHighest(dice, unfolded(lines, starts))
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

/** Null for anything but a table whose first heading is a die, or a list with something to choose between. */
export const rollTableOf = byIdentity((element: ProseElement): RollTable | null =>
  element.tag === 'table'
    ? readTable(element)
    : ['ul', 'ol'].includes(element.tag)
      ? readList(element)
      : null,
)
