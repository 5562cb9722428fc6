import { isBareRow } from './bars'
import type { SourceLine } from './lines'
import type { TextRange } from './ranges'

export interface Cell extends TextRange {
  words: string
}

/** A cell's words. A bar that is escaped, or inside a link, does not end it. */
const CELL = /((?:\\.|\[\[[^[\]]*\]\]|[^|])*)\|/g

export function cellsOf({ from, prefix, body }: SourceLine): Cell[] {
  const closed = /(?<!\\)\|$/.test(body) ? body : `${body} |`
  const cells = [...closed.matchAll(CELL)].slice(body.startsWith('|') ? 1 : 0)
  return cells.map(({ 1: spaced = '', index }) => {
    const words = spaced.trim()
    const start = from + prefix.length + index + spaced.indexOf(words)
    return { from: start, to: start + words.length, words }
  })
}

/** Whether a line goes on with a cell that the line before left open, in a table whose rows have a bar at each end. */
export const continuesCell = ({ body }: SourceLine, previous?: SourceLine, header?: SourceLine): boolean =>
  /^[^|#]/.test(body) && /^\|.*\|$/.test(header?.body ?? '') && !previous?.body.endsWith('|')

/** Each line of a table, with that table's header. */
export function tableRows(lines: readonly SourceLine[]): Map<SourceLine, SourceLine> {
  const rows = new Map<SourceLine, SourceLine>()
  let header: SourceLine | undefined
  lines.forEach((line, at) => {
    if (!line.body.includes('|') && !continuesCell(line, lines[at - 1], header)) header = undefined
    else if (!header && isBareRow(lines[at + 1])) header = line
    if (header) rows.set(line, header)
  })
  return rows
}
