import type { SourceLine } from './lines'
import { joined, rangeFinder, type Secret, type TextRange } from './ranges'

const DEFINITION = /^\[\^([^\s[\]]+)\]:\s*/
const CITATION = /\[\^([^\s[\]]+)\]/g
const NEW_BLOCK = /^(?:#{1,6}\s|```|~~~)/
/** Stands for the text itself among the labels of its footnotes. */
const BODY = ''

interface Footnote extends TextRange {
  label: string
  /** Where its own label is, which cites nothing. */
  start: number
  /** Its words on the line that it starts on. */
  opening: TextRange
}

/** A footnote runs on to the end of its paragraph, and through the indented ones that follow. */
function footnotesIn(lines: readonly SourceLine[]): Footnote[] {
  const footnotes: Footnote[] = []
  let open: Footnote | undefined
  lines.forEach(({ from, to, prefix, body }, at) => {
    const [mark = '', label] = DEFINITION.exec(body) ?? []
    const start = from + prefix.length
    const opening = { from: start + mark.length, to: start + body.length }
    const runsOn = / {2}|\t/.test(prefix) || (lines[at - 1]?.body && !NEW_BLOCK.test(body))
    if (label) footnotes.push((open = { from, to, label: label.toLowerCase(), start, opening }))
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
  // One that opens with a label such as "Secret:" is secret through all its paragraphs.
  const coverAt = rangeFinder(joined(others))
  const opensInSecret = ({ from, to }: TextRange): boolean => (coverAt(from)?.to ?? 0) >= to
  return footnotes.flatMap(({ from, to, label, opening }) =>
    open.has(label) && !opensInSecret(opening) ? [] : { from, to, marks: [] },
  )
}
