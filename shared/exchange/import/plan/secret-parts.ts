import { markedSecrets, SECRET_MARK, type TextPart } from '@shared/world/prose'

/** Where the bracket before `from` closes. A stray one later in the paragraph shows that the first was not it. */
function endOfRemark(text: string, from: number): number {
  const marks = /\(secret:|[()]|\n\n/gi
  marks.lastIndex = from
  let [depth, end] = [1, text.length]
  for (const { 0: mark, index } of text.matchAll(marks)) {
    const closed = end < text.length
    if (closed && mark.length > 1) break
    if (mark.startsWith('(')) depth++
    else if (mark === ')' && --depth <= 0 && (!closed || depth < 0)) [depth, end] = [0, index]
  }
  return end
}

/** Splits off each `(Secret: …)`, which is how our exports print a secret part. One left open runs to the end. */
function splitAtRemarks(text: string): TextPart[] {
  const parts: TextPart[] = []
  let done = 0
  for (const { 0: opening, index } of text.matchAll(/\(secret: ?/gi)) {
    if (index < done) continue
    const from = index + opening.length
    const end = endOfRemark(text, from)
    parts.push(
      { text: text.slice(done, index), secret: false },
      { text: text.slice(from, end), secret: true },
    )
    done = end + 1
  }
  return [...parts, { text: text.slice(done), secret: false }]
}

/** One text in which all that its source kept from players, by any means, is a `%%secret part%%`. */
export function markSecrets(parts: readonly TextPart[]): string {
  let withinMarks = false
  return parts
    .flatMap((part) => (part.secret ? part : splitAtRemarks(part.text)))
    .map(({ text, secret }) => {
      if (!secret) {
        withinMarks = withinMarks !== (markedSecrets(text).at(-1)?.marks.length === 1)
        return text
      }
      const bare = text.replaceAll(SECRET_MARK, '')
      // A per cent sign must not run into a mark.
      return withinMarks || !bare.trim()
        ? bare
        : bare.replace(
            /\S(?:[^]*\S)?/,
            (words) => SECRET_MARK + words.replace(/^%/, ' %').replace(/%$/, '% ') + SECRET_MARK,
          )
    })
    .join('')
}
