import { freePick, type CataloguePick, type TextLayout } from '@shared/rules'
import type { StatblockLine } from '../lines'

const WORD = String.raw`[\p{Lu}\d][\p{L}\d’'/-]*,?`
/** `Cold Touch (Recharge 5–6).`, or with a colon before an attack. */
const TITLED = new RegExp(
  String.raw`^((?=\p{Lu})${WORD}(?: (?:\p{Ll}{1,4} ){0,2}${WORD}){0,5}(?: \([^()]{1,90}\))?)(?:[.!](?= \S|$)|:(?= (?:Melee|Ranged) ))`,
  'u',
)
const BOLD = /^(?:> ?)*(?:[-*] )?(?:\*\*|__)[*_]?([^*_]{1,120}?)\.?[*_]?(?:\*\*|__)(?!:)\.?/

/** The entry that a line starts, if it starts with a name. */
export function entryIn({ raw, text }: StatblockLine, layout: TextLayout): CataloguePick | undefined {
  const bold = BOLD.exec(raw)?.[1]?.trim()
  const isMarked =
    bold && text.startsWith(bold) && !/:$/.test(bold) && !/^ \p{Ll}/u.test(text.slice(bold.length))
  const name = isMarked ? bold : (layout.entryName?.exec(text) ?? TITLED.exec(text))?.[1]
  const detail = text.slice(name?.length).replace(/^[.:]? ?/, '')
  // In a game that we do not know, a short sentence alone is as likely a description.
  return name && (detail || isMarked || !layout.anyRows) ? freePick(name, detail) : undefined
}

const LABEL = String.raw`\p{Lu}[\p{L}’'/]{0,24}(?: \p{Lu}[\p{L}’'/]{0,24}){0,2}`
const LABELLED_FIGURE = new RegExp(String.raw`^(${LABEL}):? ((?:[+-]?\d|[dD]\d|n/a).*)`, 'u')
const LABELLED_WORDS = new RegExp(String.raw`^(${LABEL}(?=:)|\p{Lu}{1,4}):? (.+)`, 'u')
const BEFORE_FIGURE = new RegExp(String.raw`(?<=[\d%)]|n/a) (?=${LABEL}:? [+-]?\d)(?![^(]{0,80}\))`, 'u')
const SENTENCE = /(?: \p{Ll}+){2}\S*(?<!\bft)[.!?]$/u
const BONUS = /[+-]\d|\d%|\dd\d/i

/** A line of figures in any game, as its labels and their values. Prose has none. */
export function rowsIn(text: string): CataloguePick[] {
  if (!LABELLED_FIGURE.test(text)) return BONUS.test(text) && !SENTENCE.test(text) ? [rowOf(text)] : []
  if (SENTENCE.test(text) && !BONUS.test(text)) return []
  const pieces = text.split(/[,;] (?=\p{Lu})(?![^(]{0,80}\))/u).flatMap((piece) => piece.split(BEFORE_FIGURE))
  return pieces.map(rowOf)
}

/** Whether a line is two or more stats of any game, or the armour that most of them give. */
export const hasFigures = ({ text }: StatblockLine): boolean =>
  /^(?:AC|Armou?r Class):? \d/.test(text) || rowsIn(text).length > 1

function rowOf(text: string): CataloguePick {
  const [, label, value] = LABELLED_FIGURE.exec(text) ?? LABELLED_WORDS.exec(text) ?? []
  return label ? freePick(label, value) : freePick(text)
}
