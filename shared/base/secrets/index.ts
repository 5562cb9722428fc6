import { barredSecrets } from './bars'
import { blockSecrets } from './blocks'
import { secretCells } from './cells'
import { secretElements } from './elements'
import { secretFootnotes } from './footnotes'
import { inlineSecrets } from './inline'
import { sourceLines } from './lines'
import { withoutGaps } from './numbering'
import { secretPictures } from './pictures'
import {
  joined,
  rangeFinder,
  rangeOf,
  type TextPart,
  type SecretMark,
  type Secret,
  type TextRange,
} from './ranges'
import { secretSpans } from './spans'
import { withStandIns } from './stand-ins'

export { markedSecrets, SECRET_MARK } from './inline'
export { isSecretPicture, WRITTEN_PICTURE } from './pictures'
export type { TextPart } from './ranges'
export { FOR_GM, isGmHeading, isNamedForGm, saysSecret } from './words'

/**
 * `[[…]]` on one line. Inside, a backslash makes the next character literal, and brackets must pair.
 * No attempt to match reads past the next `[[`, so the time taken is linear in the text.
 */
export const LINK = /(?<!\\)\[\[(?!\[|\s*\]\])((?:[^\\\n[\]]|\\[^\n]|\[[^\\\n[\]]*\])+)\]\]/g

/** Every form has one of these in it. Most names and sheet fields have none, even those with a hyphen. */
const MAY_HOLD_SECRETS = /%%|[<[{(#:：*_`~!=|\r\n–—]|(?<!\p{L})-/u

const ADDRESS = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)?`
/** A link whose label has brackets of its own is known by its end alone. */
const ANY_LINK = new RegExp(String.raw`${LINK.source}|(?:\[[^[\]]*)?\]${ADDRESS}`, 'g')

/** A link that loses a bracket to a secret goes with it, or its name would be left as ordinary words. */
function linksCutBy(secrets: readonly Secret[], text: string): Secret[] {
  if (secrets.length === 0) return []
  const secretAt = rangeFinder(joined(secrets))
  return [...text.matchAll(ANY_LINK)]
    .map((link) => ({ ...rangeOf(link), marks: [] }))
    .filter(({ from, to }) => secretAt(from) ?? secretAt(to - 1))
}

/** Elements and spans are read as they were written, since a stand-in is no name for a tag or a class. */
const secretsWithinLines = (
  text: string,
  english = withStandIns(text),
  lines = sourceLines(english),
): Secret[] => [
  ...inlineSecrets(english),
  ...barredSecrets(text, lines),
  ...secretElements(text),
  ...secretSpans(text),
]

/** The secrets that lie between marks, and so may begin and end anywhere. */
export const enclosedRanges = (text: string): TextRange[] =>
  joined(secretsWithinLines(text).filter(({ marks }) => marks.length > 0))

/** Each form is looked for in the whole text, code and links included, so that no form can cancel another. */
function secretsAsRead(text: string): Secret[] {
  const english = withStandIns(text)
  const lines = sourceLines(english)
  const inline = secretsWithinLines(text, english, lines)
  const marked = [
    ...inline,
    ...blockSecrets(lines, inline),
    ...secretCells(text, lines, inline),
    ...secretPictures(text),
  ]
  const secrets = [...marked, ...linksCutBy(marked, text)]
  const footnotes = secretFootnotes(english, lines, secrets)
  return [...secrets, ...footnotes, ...linksCutBy(footnotes, text)]
}

/** The one reader of what is secret. A bar in code may end a cell, mark a spoiler or do neither, so both readings count. */
function secretsIn(written: string): Secret[] {
  if (!MAY_HOLD_SECRETS.test(written)) return []
  const text = written.replace(/[\u00A0\u202F]/g, ' ')
  const unbarred = text.replace(/`[^`\n]+`/g, (code) => code.replaceAll('|', '¦'))
  const others = unbarred === text ? [] : secretsAsRead(unbarred)
  return [...secretsAsRead(text), ...others.map((secret) => ({ ...secret, marks: [] }))]
}

/** Where each secret part lies, marks included: in order, and never overlapping. */
export const secretRanges = (text: string): TextRange[] =>
  joined(secretsIn(text)).map(({ from, to }) => ({ from, to: Math.min(to, text.length) }))

/** A stretch of a text, with the marks in it that a reader is not shown. */
export interface MarkedPart extends TextRange {
  secret: boolean
  marks: SecretMark[]
}

/** Open and secret stretches by turns. The last is secret only if nothing closes it. */
export function markedParts(text: string): MarkedPart[] {
  const secrets = secretsIn(text)
  const marks = secrets.flatMap(({ marks }) => marks).sort((a, b) => b.from - a.from)
  const parts: MarkedPart[] = []
  let done = 0
  for (const { from, to } of joined(secrets)) {
    const within = marks.splice(marks.findLastIndex((mark) => mark.from >= to) + 1).reverse()
    parts.push({ from: done, to: from, secret: false, marks: [] }, { from, to, secret: true, marks: within })
    done = to
  }
  return done > text.length ? parts : [...parts, { from: done, to: text.length, secret: false, marks: [] }]
}

/** What is left of a part without its marks, and where in the text each stretch of that begins. */
export function stretchesOf(text: string, { from, to, marks }: MarkedPart): { from: number; text: string }[] {
  let done = from
  const stretches = marks.map((mark) => {
    const stretch = { from: done, text: text.slice(done, mark.from) + (mark.shown ?? '') }
    done = Math.max(done, mark.to)
    return stretch
  })
  return [...stretches, { from: done, text: text.slice(done, to) }]
}

/** Open and secret parts by turns, without their marks. */
export const splitAtSecrets = (text: string): TextPart[] =>
  markedParts(text).map((part) => ({
    text: stretchesOf(text, part).reduce((words, stretch) => words + stretch.text, ''),
    secret: part.secret,
  }))

/** All the words, secret ones included, for the GM where no tint can be drawn. */
export const withoutMarks = (text: string): string =>
  splitAtSecrets(text).reduce((words, part) => words + part.text, '')

export function withoutSecrets(text: string): string {
  const open: string[] = []
  for (const part of withoutGaps(splitAtSecrets(text)).filter(({ secret }) => !secret)) {
    // The line that a secret row leaves blank would end its table.
    const followsRow = /\| *\r?\n$/.test(open.at(-1)?.slice(-8) ?? '')
    const words = followsRow ? part.text.replace(/^\r?\n(?=\||$)/, '') : part.text
    if (words) open.push(words)
  }
  return open.join('').trim()
}
