import { LABEL_AND_DASH, LABEL_BEFORE_COLON, SECRET_FIELD, SECRET_LABEL } from './label-forms'
import { between, matchesIn, paired, rangeOf, type Secret, type TextRange } from './ranges'
import { FOR_GM, mayHoldLabel } from './words'

/** Obsidian marks a comment like this. It is the form that Veilkeeper writes. */
export const SECRET_MARK = '%%'

export const markedSecrets = (text: string): Secret[] => paired([...text.matchAll(/%%/g)].map(rangeOf))

const BB_TAG = `(?:spoiler|secret|hidden|[gd]m|${FOR_GM})`

/** These forms can nest. */
const NESTING = [
  /(<!--)|--!?>/g,
  // Reddit's spoiler. A tag followed by an exclamation mark is none, and nor is a quoted picture.
  /(>!(?<!(?:<\/?\w{1,20}|--)>!)(?!\[.{0,200}?\][(\]](?!.{0,200}!<)))|!</g,
  // BBCode, as forums and World Anvil write it.
  new RegExp(String.raw`(?<![[\]])(\[${BB_TAG}(?:=[^[\]\n]*)?\])(?![(\]])|\[/${BB_TAG}\]`, 'gi'),
]

/** `(Secret: …)`, which is also how the GM's exports print a secret part, and `[GM: …]`, even as a footnote. */
const REMARKS = [
  ['\\(', '\\)'],
  ['\\^?\\[', '\\]'],
].map(
  ([opens, closes]) =>
    new RegExp(
      String.raw`((?<!\[)${opens}(?:[*_]{0,3}${LABEL_BEFORE_COLON}[*_]{0,3} ?: ?|${LABEL_AND_DASH}|(?=${SECRET_FIELD})))|(${opens})|${closes}`,
      'giu',
    ),
)

/** Homebrewery's `{{secret …}}`, where the label is any of the classes that follow the braces. */
const BRACES = new RegExp(
  String.raw`(\{\{(?:[^\s{}]{0,200},)?${SECRET_LABEL}(?!\p{L})[^\s{}]* ?)|(\{\{)|\}\}`,
  'giu',
)

/** What ends a rumour to say whether it is so: `(False)`, `(Partly true: …)`. Only after a sentence is `(F)` no one's sex. */
const VERDICT =
  /(?<=\S )[*_]{0,3}\((?:(?:(?:part(?:ial)?ly|mostly|half)[ -])?(?:true|false|untrue)(?: ?[:;,.–—-][^()|\n]*)?|(?<=[.!?”"] [*_]{0,3}\()[TF])\)[*_]{0,3}(?=\.? *(?:\||$))/gim

/** A pattern's first group opens a secret, its second opens ordinary brackets, and any other match closes. */
function nested(text: string, pattern: RegExp): Secret[] {
  const open: (TextRange | null)[] = []
  const closed = matchesIn(text, pattern).flatMap((match) => {
    const [, opensSecret, opensBrackets] = match
    const opens = opensSecret ?? opensBrackets
    if (opens) open.push(opensSecret ? rangeOf(match) : null)
    const opening = !opens && open.pop()
    return opening ? between(opening, rangeOf(match)) : []
  })
  return [...closed, ...open.flatMap((opening) => (opening ? between(opening) : []))]
}

/** The secrets that can begin and end anywhere in a line. */
export const inlineSecrets = (text: string): Secret[] => [
  ...markedSecrets(text),
  ...matchesIn(text, VERDICT).map((match) => ({ ...rangeOf(match), marks: [] })),
  ...[...NESTING, ...(mayHoldLabel(text) ? [...REMARKS, BRACES] : [])].flatMap((pattern) =>
    nested(text, pattern),
  ),
]
