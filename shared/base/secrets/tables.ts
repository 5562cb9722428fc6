import { memoize } from 'es-toolkit'
import { isBareRow } from './bars'
import type { SourceLine } from './lines'
import { joined, rangeFinder, type Secret, type TextRange } from './ranges'
import { isGmHeading, LABEL_AS_TAG, LABEL_IN_BRACKETS, SECRET_LABEL, TRUE_SELF } from './words'

/** A cell's words. A bar that is escaped, or inside a link, does not end it. */
const CELL = /((?:\\.|\[\[[^[\]]*\]\]|[^|])*)\|/g
const IS_LABEL = new RegExp(String.raw`^[\s*_]*${SECRET_LABEL}[\s*_:]*$`, 'iu')
const IS_MARKED = new RegExp(String.raw`${LABEL_AS_TAG}|^${LABEL_IN_BRACKETS}|${LABEL_IN_BRACKETS}\.?$`, 'iu')

const VERDICT = String.raw`(?:true|t) ?(?:/|or|-) ?(?:false|f)(?: ?/ ?\p{L}+)?|(?:is (?:it|this) )?(?:true|false|accurate)|(?:the )?truth(?:fulness| value)?|veracity|reality|what['’]?s (?:true|really .{1,20})`
/** A heading for what is really so: `True?`, `T/F`, `The truth`, `Real name`. */
const IS_VERDICT = new RegExp(String.raw`^[\s*_]*(?:${VERDICT}|${TRUE_SELF}s?)[\s*_:?]*$`, 'iu')

interface Cell extends Secret {
  words: string
}

function cellsOf({ from, prefix, body }: SourceLine): Cell[] {
  const closed = /(?<!\\)\|$/.test(body) ? body : `${body} |`
  const cells = [...closed.matchAll(CELL)].slice(body.startsWith('|') ? 1 : 0)
  return cells.map(({ 1: spaced = '', index }) => {
    const [start, words] = [
      from + prefix.length + index + spaced.length - spaced.trimStart().length,
      spaced.trim(),
    ]
    return { from: start, to: start + words.length, marks: [], words }
  })
}

/** Each line of a table, with that table's header. */
export function tableRows(lines: readonly SourceLine[]): Map<SourceLine, SourceLine> {
  const rows = new Map<SourceLine, SourceLine>()
  let header: SourceLine | undefined
  lines.forEach((line, at) => {
    if (!line.body.includes('|')) header = undefined
    else if (!header && isBareRow(lines[at + 1])) header = line
    if (header) rows.set(line, header)
  })
  return rows
}

/** Reads each line's cells as if no bar within a secret, such as those of `||spoiler||`, ended one. */
function cellsAround(
  secrets: readonly TextRange[],
  lines: readonly SourceLine[],
): (line: SourceLine) => Cell[] {
  const secretAt = rangeFinder(joined(secrets))
  const cells = new Map(
    lines.map((line) => {
      const start = line.from + line.prefix.length
      const body = line.body.replace(/\|/g, (bar, at: number) => (secretAt(start + at) ? '¦' : bar))
      return [line, cellsOf({ ...line, body })]
    }),
  )
  return (line) => cells.get(line) ?? []
}

const IS_BOLD = /^(?:\*\*.*\*\*)?$/
const HAS_DIE = /(?<!\p{L})d[\d%]/iu

/** A table from a word processor often has a blank header, and its headings in the first row. */
function headingsOf(header: SourceLine, firstRow?: SourceLine): SourceLine {
  if (!firstRow || cellsOf(header).some(({ words }) => words)) return header
  const [first = '', ...others] = cellsOf(firstRow).map(({ words }) => words)
  const isHeadings =
    HAS_DIE.test(first) ||
    [first, ...others].every((words) => IS_BOLD.test(words)) ||
    others.some((words) => IS_LABEL.test(words) || (words.endsWith('?') && IS_VERDICT.test(words)))
  return isHeadings ? firstRow : header
}

/** The cells of a column that is headed "Secret", "Twist" or "True?", and of a row that starts "Secret" or is marked so. */
export function secretCells(lines: readonly SourceLine[], inline: readonly TextRange[]): Secret[] {
  const secretColumns = memoize((headings: readonly Cell[]) =>
    headings.map(
      ({ words }, at) =>
        isGmHeading(words) ||
        IS_LABEL.test(words) ||
        IS_MARKED.test(words) ||
        (at > 0 && IS_VERDICT.test(words)),
    ),
  )
  const rows = [...tableRows(lines)]
  const wholeCellsOf = cellsAround(
    inline,
    rows.map(([line]) => line),
  )
  const splitCellsOf = memoize(cellsOf)
  const headings = new Map(
    rows.flatMap(([line, header], at) =>
      line === header ? [[header, headingsOf(header, rows[at + 2]?.[0])] as const] : [],
    ),
  )
  return rows.flatMap(([line, top]) => {
    if (isBareRow(line)) return []
    const header = headings.get(top) ?? top
    const fits = (read: typeof cellsOf): boolean => read(line).length === read(header).length
    const hasSecretBars = (row: SourceLine): boolean => wholeCellsOf(row).length !== splitCellsOf(row).length
    // In a row that does not fit its headings, the bars of a secret may be the table's own: `| a || b || c |`.
    const readings = fits(wholeCellsOf) ? [wholeCellsOf] : [wholeCellsOf, splitCellsOf]
    // If it fits neither way, any of its cells may be the secret one.
    const isAdrift = !readings.some(fits) && [line, header].some(hasSecretBars)
    return readings.flatMap((read) => {
      const [cells, columns] = [read(line), secretColumns(read(header))]
      const isMarked = line !== header && cells.some(({ words }, at) => !columns[at] && IS_MARKED.test(words))
      const isSecret =
        isMarked || (isAdrift && columns.includes(true)) || IS_LABEL.test(cells[0]?.words ?? '')
      return cells.filter(({ words }, at) => words && (isSecret || columns[at]))
    })
  })
}
