import { isBareRow } from './bars'
import type { SourceLine } from './lines'
import type { Secret } from './ranges'
import { SECRET_LABEL } from './words'

/** A cell's words. A bar that is escaped, or inside a link, does not end it. */
const CELL = /(?<=^|\|)(?:\\.|\[\[[^[\]]*\]\]|[^|])*/g
const IS_LABEL = new RegExp(String.raw`^[\s*_]*${SECRET_LABEL}[\s*_:]*$`, 'iu')

function cellsOf({ from, prefix, body }: SourceLine): (Secret & { isLabel: boolean })[] {
  const cells = [...body.matchAll(CELL)].slice(body.startsWith('|') ? 1 : 0)
  return cells.map(({ 0: words, index }) => {
    const start = from + prefix.length + index + words.length - words.trimStart().length
    return { from: start, to: start + words.trim().length, marks: [], isLabel: IS_LABEL.test(words) }
  })
}

/** The cells of a table's column that is headed "Secret", and of a row that starts so. */
export function secretCells(lines: readonly SourceLine[]): Secret[] {
  let header: ReturnType<typeof cellsOf> | undefined
  return lines.flatMap((line, at) => {
    if (!line.body.includes('|')) header = undefined
    else if (!header && isBareRow(lines[at + 1])) header = cellsOf(line)
    if (!header || isBareRow(line)) return []
    const cells = cellsOf(line)
    return cells.filter(
      ({ from, to }, column) => from < to && (cells[0]?.isLabel || header?.[column]?.isLabel),
    )
  })
}
