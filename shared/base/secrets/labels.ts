import { LABEL_AND_COLON, LABEL_AND_DASH, LABEL_BEFORE_COLON } from './label-forms'
import type { SourceLine } from './lines'
import { joined, matchesIn, rangeFinder, type Secret, type TextRange } from './ranges'
import { mayHoldLabel } from './words'

/** What shows that a mark may not end its emphasis: it multiplies (`1d6*10`), or a later one might (`HD 3*`). */
const GOES_ON = String.raw`[\p{L}\p{N}(*_]|[^*_]*[^\s*_(]\1|(?<=\d\*+).*\*`

/** Emphasis that opens with a label: `*Secret: …*`. */
const EMPHASISED = String.raw`(?<= )([*_]{1,3})${LABEL_BEFORE_COLON} ?: [^*_]*[^\s*_]\1(?!${GOES_ON})`

/** A label that a plain word leads up to is part of a sentence: "She tells you a secret: …". */
const LABEL = new RegExp(
  [
    EMPHASISED,
    String.raw`(?:(?<=[^\p{L}\p{N}\s*_-][*_]{0,3} {0,2}|\t| - )|(?<= )(?=[*_]))${LABEL_AND_COLON}`,
    String.raw`(?<=[.!?…]["'”’»)*_]{0,4} {1,2}| (?=[*_]))${LABEL_AND_DASH}`,
  ].join('|'),
  'giu',
)

/** A list belongs to a label that leads into it, or to the item that it is set in under. */
function runsOn({ body, isItem, indent }: SourceLine, opening: SourceLine): boolean {
  const leadsIn = /:[*_]*$/.test(opening.body.slice(-4))
  if (isItem) return opening.isItem ? indent > opening.indent : leadsIn
  return body ? !/^(?:#+ |\|(?!\|)|```)/.test(body) : leadsIn
}

/** A label within a line hides the rest of its emphasis, or else of its paragraph, unless it is in another secret. */
export function labelledSecrets(lines: readonly SourceLine[], others: readonly TextRange[]): Secret[] {
  const otherAt = rangeFinder(joined(others))
  const secrets: Secret[] = []
  let open: { secret: Secret; line: SourceLine } | undefined
  for (const line of lines) {
    const { body } = line
    const start = line.from + line.prefix.length
    if (open && runsOn(line, open.line)) {
      if (body) open.secret.to = start + body.length
      continue
    }
    open = undefined
    if (!mayHoldLabel(body)) continue
    for (const { 0: label, 1: emphasis, index } of matchesIn(body, LABEL)) {
      if (open || otherAt(start + index)) continue
      const secret = {
        from: start + index,
        to: start + (emphasis ? index + label.length : body.length),
        marks: [],
      }
      secrets.push(secret)
      if (!emphasis) open = { secret, line }
    }
  }
  return secrets
}
