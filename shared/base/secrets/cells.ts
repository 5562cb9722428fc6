import { groupBy } from '../group-by'
import { isBareRow } from './bars'
import { LABEL_AS_TAG, LABEL_IN_BRACKETS, SECRET_LABEL } from './label-forms'
import type { SourceLine } from './lines'
import { joined, rangeFinder, type Secret, type TextRange } from './ranges'
import { withStandIns } from './stand-ins'
import { cellsOf, continuesCell, tableRows, type Cell } from './tables'
import { isGmHeading, TRUE_SELF } from './words'

const LABEL = new RegExp(String.raw`^[\s*_]*${SECRET_LABEL}[\s*_:]*$`, 'iu')
const TAGGED = new RegExp(String.raw`${LABEL_AS_TAG}|^${LABEL_IN_BRACKETS}|${LABEL_IN_BRACKETS}\.?$`, 'iu')

/** Headings for what is really so. */
const VERDICTS = [
  String.raw`(?:true|t) ?(?:/|or|-) ?(?:false|f)(?: ?/ ?\p{L}+)?`,
  '(?:is (?:it|this) )?(?:true|false|accurate)',
  '(?:the )?truth(?:fulness| value)?|veracity|reality',
  "what['’]?s (?:true|really .{1,20})",
  `${TRUE_SELF}s?`,
]
const VERDICT = new RegExp(String.raw`^[\s*_]*(?:${VERDICTS.join('|')})[\s*_:?]*$`, 'iu')

const BOLD_OR_BLANK = /^(?:\*\*.*\*\*)?$/
const DIE = /(?<!\p{L})d[\d%]/iu

/** A row is read in two ways, since the bars of `||spoiler||` may be the table's own: `| a || b || c |`. */
interface Row {
  line: SourceLine
  /** Its cells, if every bar ends one. */
  split: Cell[]
  /** Its cells, if no bar within a secret ends one. */
  whole: Cell[]
}
type Reading = 'split' | 'whole'

function rowOf(line: SourceLine, secretAt: (at: number) => TextRange | undefined): Row {
  const start = line.from + line.prefix.length
  const body = line.body.replace(/\|/g, (bar, at: number) => (secretAt(start + at) ? '¦' : bar))
  return { line, split: cellsOf(line), whole: cellsOf({ ...line, body }) }
}

const hasSecretBars = ({ split, whole }: Row): boolean => split.length !== whole.length

const isSecretColumn = ({ words }: Cell, at: number): boolean =>
  isGmHeading(words) || LABEL.test(words) || TAGGED.test(words) || (at > 0 && VERDICT.test(words))

/** These are also German and Polish for the GM: success levels, and milligrams. */
const MEASURE = /^[*_]*SL[*_]*$|\(mg\)/
const FIGURES = /^(?:[\d\s+−–.,*_<>≤≥-]|to|or (?:more|less|better|worse))*$/

/** A heading without the measure that it names, if there are only figures under it. `text` has no stand-ins. */
function withoutMeasure(text: string, heading: Cell, below: (Cell | undefined)[]): Cell {
  const written = text.slice(heading.from, heading.to)
  const isMeasured = MEASURE.test(written) && below.every((cell) => FIGURES.test(cell?.words ?? ''))
  return isMeasured ? { ...heading, words: withStandIns(written.replace(MEASURE, '').trim()) } : heading
}

function looksLikeHeadings({ split }: Row): boolean {
  const [first = '', ...others] = split.map(({ words }) => words)
  return (
    DIE.test(first) ||
    split.every(({ words }) => BOLD_OR_BLANK.test(words)) ||
    others.some((words) => LABEL.test(words) || (words.endsWith('?') && VERDICT.test(words)))
  )
}

/** A table from a word processor often has a blank header, and its headings in the first row. */
function headingsOf([header, , firstRow]: readonly Row[]): Row | undefined {
  const isBlank = header?.split.every(({ words }) => !words)
  return isBlank && firstRow && looksLikeHeadings(firstRow) ? firstRow : header
}

function secretCellsIn(text: string, table: readonly Row[]): Cell[] {
  const headings = headingsOf(table)
  if (!headings) return []
  const body = table.filter((row) => row !== headings && !isBareRow(row.line))
  const secretColumns = (reading: Reading): boolean[] =>
    headings[reading]
      .map((heading, at) =>
        withoutMeasure(
          text,
          heading,
          body.map((row) => row[reading][at]),
        ),
      )
      .map(isSecretColumn)
  const columns = { split: secretColumns('split'), whole: secretColumns('whole') }
  const secretsOf = (row: Row): Cell[] => {
    if (isBareRow(row.line)) return []
    const fits = (reading: Reading): boolean => row[reading].length === headings[reading].length
    const readings: Reading[] = fits('whole') ? ['whole'] : ['whole', 'split']
    // If a secret's bars leave the row fitting neither way, any of its cells may be the secret one.
    const isAdrift = !readings.some(fits) && [row, headings].some(hasSecretBars)
    return readings.flatMap((reading) => {
      const [cells, isSecretAt] = [row[reading], columns[reading]]
      const isSecretRow =
        (LABEL.test(cells[0]?.words ?? '') && (row !== headings || isSecretAt[0])) ||
        (row !== headings && cells.some(({ words }, at) => !isSecretAt[at] && TAGGED.test(words))) ||
        (isAdrift && isSecretAt.includes(true))
      // Each bar typed within a cell pushes the words after it one column along.
      const spare = Math.max(0, cells.length - isSecretAt.length)
      const mayBeSecret = (at: number): boolean =>
        isSecretAt.slice(Math.max(0, at - spare), at + 1).includes(true)
      return cells.filter(({ words }, at) => words && (isSecretRow || mayBeSecret(at)))
    })
  }
  let followsSecret = false
  return table.flatMap((row, at) => {
    const runsOn = continuesCell(row.line, table[at - 1]?.line, table[0]?.line)
    const isSecret = runsOn && (followsSecret || columns.split.includes(true))
    const cells = isSecret ? row.split.filter(({ words }) => words) : secretsOf(row)
    followsSecret = cells.length > 0
    return cells
  })
}

/** The cells of a column that is headed "Secret", "Twist" or "True?", and of a row that starts "Secret" or is tagged so. */
export function secretCells(
  text: string,
  lines: readonly SourceLine[],
  inline: readonly TextRange[],
): Secret[] {
  const secretAt = rangeFinder(joined(inline))
  const headers = tableRows(lines)
  const rows = [...headers.keys()].map((line) => rowOf(line, secretAt))
  const tables = groupBy(rows, ({ line }) => headers.get(line))
  return [...tables.values()]
    .flatMap((table) => secretCellsIn(text, table))
    .map(({ from, to }) => ({ from, to, marks: [] }))
}
