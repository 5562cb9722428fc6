import { SECRET_MARK, splitAtSecrets, type TextPart } from '@shared/notes'

/** Splits off each `(Secret: …)`, which is how our exports print a secret part. One left open runs to the end. */
function splitAtRemarks(text: string): TextPart[] {
  const parts: TextPart[] = []
  let depth = 0
  for (const piece of text.split(/(\(secret: ?|[()])/i)) {
    if (depth === 0 && /^\(secret:/i.test(piece)) depth = 1
    else if (depth === 1 && piece === ')') depth = 0
    else {
      if (depth > 0) depth += Number(piece.startsWith('(')) - Number(piece === ')')
      const last = parts.at(-1)
      if (last?.secret === depth > 0) last.text += piece
      else parts.push({ text: piece, secret: depth > 0 })
    }
  }
  return parts
}

/** One text in which all that its source kept from players, by any means, is a `%%secret part%%`. */
export function markSecrets(parts: readonly TextPart[]): string {
  let withinMarks = false
  return parts
    .flatMap((part) => (part.secret ? part : splitAtRemarks(part.text)))
    .map(({ text, secret }) => {
      if (!secret) {
        withinMarks = withinMarks !== splitAtSecrets(text).at(-1)?.secret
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
