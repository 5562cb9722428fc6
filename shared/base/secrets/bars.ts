import type { SourceLine } from './lines'
import { paired, type Secret, type TextRange } from './ranges'

const isSpace = (letter = ' '): boolean => /\s/.test(letter)

/** The line under a table's header, or a row with nothing in it. */
export const isBareRow = (line?: SourceLine): boolean =>
  !!line?.body.includes('|') && /^[\s|:-]+$/.test(line.body)

/** Discord's `||spoiler||`. Two bars are also an empty cell of a table, and "or" where they stand alone. */
export function barredSecrets(text: string, lines: readonly SourceLine[]): Secret[] {
  if (!text.includes('||')) return []
  const onlyOpens = ({ from, to }: TextRange): boolean => isSpace(text[from - 1]) && !isSpace(text[to])
  const onlyCloses = (bars?: TextRange): boolean =>
    !!bars && !isSpace(text[bars.from - 1]) && /^[.,;:!?)]?(?:\s|$)/.test(text.slice(bars.to, bars.to + 2))
  const meansOr = ({ from, to }: TextRange): boolean => /^\S \|\| \S$/.test(text.slice(from - 2, to + 2))
  const marks: TextRange[] = []
  let [inTable, found] = [false, 0]
  lines.forEach((line, at) => {
    inTable = line.body.includes('|') && (inTable || isBareRow(lines[at + 1]))
    const start = line.from + line.prefix.length
    const all = [...line.body.matchAll(/(?<!\\)\|\|/g)].map(({ index }) => ({
      from: start + index,
      to: start + index + 2,
    }))
    const isEmptyCell = all.length === 1 && all.every((bars) => bars.from === start || !onlyOpens(bars))
    if (inTable && marks.length % 2 === 0 && (isEmptyCell || isBareRow(line))) return
    found += all.length
    // Bars that open a spoiler must not close a stray pair before them, and so bare the words that follow.
    all.forEach((bars, nth) => {
      const isWithin = onlyOpens(bars) || (meansOr(bars) && onlyCloses(all[nth + 1]))
      if (marks.length % 2 === 0 || !isWithin) marks.push(bars)
    })
  })
  return found === 1 && marks.every(meansOr) ? [] : paired(marks)
}
