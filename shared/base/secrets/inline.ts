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

/** A verdict that goes on to say why, in words that may have brackets of their own. */
const REASONED_VERDICT =
  /(\((?=(?:(?:part(?:ial)?ly|mostly|half)[ -])?(?:true|false|untrue)(?::| ?[–—]| - )))|(\()|\)/gi

const PARAGRAPH_END = /\n\s*\n/

/** Whether a closer that nothing opened may be a secret's own. In a later paragraph it must end a line, as no smiley. */
function mayClose(text: string, { from, to }: TextRange, isFar: boolean): boolean {
  const [before, after] = [text.slice(Math.max(0, from - 12), from), text.slice(to, to + 4)]
  const numbersItem = text[from] === ')' && /\n[ \t>]*(?:\d+|[a-z])$/i.test(before) && /^ \S/.test(after)
  return !numbersItem && (!isFar || (/^[*_]*(?:[\r\n]|$)/.test(after) && !/[:;]-?$/.test(before)))
}

/**
 * A pattern's first group opens a secret, its second opens ordinary brackets, and any other match closes.
 * A spare closer after a secret shows that the first was only a `1)` or a `:)`, and so ends the secret instead.
 */
function nested(text: string, pattern: RegExp): Secret[] {
  const open: (TextRange | null)[] = []
  const closings = new Map<TextRange, TextRange>()
  let lastClosed: TextRange | undefined
  let [readTo, isFar] = [0, false]
  for (const match of matchesIn(text, pattern)) {
    const [[, opensSecret, opensBrackets], mark] = [match, rangeOf(match)]
    isFar ||= PARAGRAPH_END.test(text.slice(readTo, mark.from))
    readTo = mark.to
    if (opensSecret ?? opensBrackets) open.push(opensSecret ? mark : null)
    else {
      const opening = open.length > 0 ? open.pop() : mayClose(text, mark, isFar) && lastClosed
      if (!opening) continue
      closings.set(opening, mark)
      lastClosed = opening
      isFar = false
    }
  }
  return [...closings.keys(), ...open].flatMap((opening) =>
    opening ? between(opening, closings.get(opening)) : [],
  )
}

/** The secrets that can begin and end anywhere in a line. */
export const inlineSecrets = (text: string): Secret[] => [
  ...markedSecrets(text),
  ...matchesIn(text, VERDICT).map((match) => ({ ...rangeOf(match), marks: [] })),
  ...nested(text, REASONED_VERDICT).map((verdict) => ({ ...verdict, marks: [] })),
  ...[...NESTING, ...(mayHoldLabel(text) ? [...REMARKS, BRACES] : [])].flatMap((pattern) =>
    nested(text, pattern),
  ),
]
