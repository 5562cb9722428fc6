import { between, paired, spanOf, type Secret, type Span } from './span'
import { SECRET_LABEL } from './words'

/** As Obsidian marks a comment. It is the form that Veilkeeper writes. */
export const SECRET_MARK = '%%'

export const markedSecrets = (text: string): Secret[] => paired([...text.matchAll(/%%/g)].map(spanOf))

/** Forms that can nest. The pattern's first group is the opening mark, and any other match closes. */
const NESTING = [
  /(<!--)|--!?>/g,
  // Reddit's spoiler. A tag followed by an exclamation mark is none, and nor is a quoted picture.
  /(>!(?<!(?:<\/?\w{1,20}|--)>!)(?!\[.{0,200}?\][(\]](?!.{0,200}!<)))|!</g,
  // BBCode, as forums and World Anvil write it.
  /(?<![[\]])(\[(?:spoiler|secret|hidden|[gd]m)(?:=[^[\]\n]*)?\])(?![(\]])|\[\/(?:spoiler|secret|hidden|[gd]m)\]/gi,
]

function nested(text: string, pattern: RegExp): Secret[] {
  const open: Span[] = []
  const closed = [...text.matchAll(pattern)].flatMap((match) => {
    if (match[1]) open.push(spanOf(match))
    const opening = !match[1] && open.pop()
    return opening ? between(opening, spanOf(match)) : []
  })
  return [...closed, ...open.map((opening) => between(opening))]
}

const BRACKET = new RegExp(String.raw`(\(${SECRET_LABEL}: ?)|[()]`, 'gi')

/** `(Secret: …)`, which is also how the GM's exports print a secret part. */
function remarks(text: string): Secret[] {
  const open: (Span | null)[] = []
  const closed = [...text.matchAll(BRACKET)].flatMap((match) => {
    if (match[0] !== ')') open.push(match[1] ? spanOf(match) : null)
    const opening = match[0] === ')' && open.pop()
    return opening ? between(opening, spanOf(match)) : []
  })
  return [...closed, ...open.flatMap((opening) => (opening ? between(opening) : []))]
}

/** The secrets that can begin and end anywhere in a line. */
export const inlineSecrets = (text: string): Secret[] => [
  ...markedSecrets(text),
  ...NESTING.flatMap((pattern) => nested(text, pattern)),
  ...remarks(text),
]
