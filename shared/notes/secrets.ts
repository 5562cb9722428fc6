/** As Obsidian marks a comment. */
export const SECRET_MARK = '%%'

export interface TextPart {
  text: string
  secret: boolean
}

/** A secret part left open runs to the end, so a slip hides too much, never too little. */
export const splitAtSecrets = (text: string): TextPart[] =>
  text.split(SECRET_MARK).map((part, index) => ({ text: part, secret: index % 2 === 1 }))

/** Where each secret part lies, marks included. */
export const secretRanges = (text: string): { from: number; to: number }[] =>
  [...text.matchAll(/%%[^]*?(?:%%|$)/g)].map(({ 0: part, index }) => ({
    from: index,
    to: index + part.length,
  }))

export const withoutSecrets = (text: string): string =>
  splitAtSecrets(text)
    .flatMap((part) => (part.secret ? [] : part.text))
    .join('')
    .trim()
