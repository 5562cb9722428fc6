import { hasSecretAttribute } from './elements'
import { rangeOf, type Secret, type TextRange } from './ranges'

/** An escape, an opening bracket, or a closing one with any address and attributes that follow it. */
const BRACKET = /\\[^]|(!?\[)|\](?:(\([^()\n]{0,2000}\))? ?\{([^{}]{1,200})\})?/g

const WIKI_LINK = /^!?\[\[(?!\[)/

/**
 * Pandoc's `[words]{.secret}`, and a link or picture with such attributes. Only its end says that it is secret,
 * so one that lacks its first bracket reaches back to the last that opened, or to the start.
 */
export function secretSpans(text: string): Secret[] {
  if (!text.includes('{')) return []
  const open: TextRange[] = []
  let last: TextRange = { from: 0, to: 0 }
  return [...text.matchAll(BRACKET)].flatMap((match) => {
    const [whole, opens, address = '', attributes = ''] = match
    const bracket = rangeOf(match)
    if (opens) open.push(bracket)
    if (!whole.startsWith(']')) return []
    last = open.pop() ?? last
    if (!hasSecretAttribute(attributes)) return []
    const isLink = address !== '' || WIKI_LINK.test(text.slice(last.from, last.from + 4))
    const marks = isLink ? [{ ...bracket, from: bracket.from + 1 + address.length }] : [last, bracket]
    return { from: last.from, to: bracket.to, marks }
  })
}
