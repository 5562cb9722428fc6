import type { SourceLine } from './lines'
import { joined, rangeFinder, type Secret, type TextRange } from './ranges'

const DEFINITION = /^\[\^([^\s[\]]+)\]:/
const CITATION = /\[\^([^\s[\]]+)\]/g
const NEW_BLOCK = /^(?:#{1,6}\s|```|~~~)/
/** Stands for the text itself among the labels of its footnotes. */
const BODY = ''

interface Footnote extends TextRange {
  label: string
  /** Where its own label is, which cites nothing. */
  start: number
}

/** A footnote runs on to the end of its paragraph, and through the indented ones that follow. */
function footnotesIn(lines: readonly SourceLine[]): Footnote[] {
  const footnotes: Footnote[] = []
  let open: Footnote | undefined
  lines.forEach(({ from, to, prefix, body }, at) => {
    const label = DEFINITION.exec(body)?.[1]?.toLowerCase()
    const runsOn = / {2}|\t/.test(prefix) || (lines[at - 1]?.body && !NEW_BLOCK.test(body))
    if (label) footnotes.push((open = { from, to, label, start: from + prefix.length }))
    else if (open && body && runsOn) open.to = to
    else if (body) open = undefined
  })
  return footnotes
}

/** A footnote is as secret as the words that cite it: it is open only if open words do, or an open footnote. */
export function secretFootnotes(
  text: string,
  lines: readonly SourceLine[],
  others: readonly TextRange[],
): Secret[] {
  const footnotes = text.includes('[^') ? footnotesIn(lines) : []
  if (footnotes.length === 0) return []
  const [secretAt, footnoteAt] = [rangeFinder(joined(others)), rangeFinder(footnotes)]
  const cited = new Map<string, Set<string>>()
  for (const { 1: label = '', index } of text.matchAll(CITATION)) {
    const within = footnoteAt(index)
    if (secretAt(index) || within?.start === index) continue
    const citer = within?.label ?? BODY
    cited.set(citer, (cited.get(citer) ?? new Set<string>()).add(label.toLowerCase()))
  }
  const open = new Set([BODY])
  for (const citer of open) for (const label of cited.get(citer) ?? []) open.add(label)
  return footnotes.flatMap(({ from, to, label }) => (open.has(label) ? [] : { from, to, marks: [] }))
}
