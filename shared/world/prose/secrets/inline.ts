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

/** `(Secret: …)`, which is also how the GM's exports print a secret part, and `[GM: …]`. */
const REMARKS = [
  ['\\(', '\\)'],
  ['\\[', '\\]'],
].map(
  ([opens, closes]) =>
    new RegExp(String.raw`((?<!\[)${opens}[*_]{0,3}${SECRET_LABEL}[*_]{0,3}: ?)|${opens}|(${closes})`, 'gi'),
)

function remarks(text: string, pattern: RegExp): Secret[] {
  const open: (Span | null)[] = []
  const closed = [...text.matchAll(pattern)].flatMap((match) => {
    const [, labelled, closes] = match
    if (!closes) open.push(labelled ? spanOf(match) : null)
    const opening = closes && open.pop()
    return opening ? between(opening, spanOf(match)) : []
  })
  return [...closed, ...open.flatMap((opening) => (opening ? between(opening) : []))]
}

/** A label after a sentence hides the rest of its paragraph. */
const AFTER_SENTENCE = new RegExp(
  String.raw`(?<=[.!?] )[*_]{0,3}${SECRET_LABEL}[*_]{0,3}:.*(?:\r?\n *\p{L}.*)*`,
  'giu',
)

/** The secrets that can begin and end anywhere in a line. */
export const inlineSecrets = (text: string): Secret[] => [
  ...markedSecrets(text),
  ...NESTING.flatMap((pattern) => nested(text, pattern)),
  ...REMARKS.flatMap((pattern) => remarks(text, pattern)),
  ...[...text.matchAll(AFTER_SENTENCE)].map((match) => ({ ...spanOf(match), marks: [] })),
]
