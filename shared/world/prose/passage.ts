import type { Backlink } from './link-index'
import { withLinksAsWords } from './links'
import type { Names } from './names'
import { secretRanges, withoutMarks, type TextPart } from '@shared/base/secrets'

const EITHER_SIDE = 60

/** Marks within a line. An underscore inside a word is none, and nor is the asterisk of `3d6*5`. */
const EMPHASIS =
  /`|==|\[\^[^\s[\]]+\]:?| \^[a-z\d-]+(?![^\n])|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])|(?!(?<=\d)\*\d|(?<= )\* )\*/gu
/** What opens a heading, a quotation, a callout or an item, and the whole of a rule. */
const LINE_MARKS = /^[ |:-]+$|^(?: *(?:>|\[!\w+\][+-]?|(?:#+|[-*+]|\d+\.|\[[ x]\]) ))+/gm
/** A link to a file or the web, which a shortened text may end inside. */
const OUTSIDE_LINK = /!?\[([^[\]\n]*)\]\([^()[\s]*(?:\)|$)/g
/** A table's row, or a bar between spaces. Any other bar is part of a word or a name. */
const CELL_BARS = /^ *\|.*| \| /gm

/** Markdown as a run of words, for a list or a search result. It builds no tree, since search reads every text. */
export const bareWords = (text: string, names: Names): string =>
  withLinksAsWords(withoutMarks(text), names)
    .replace(LINE_MARKS, '')
    .replace(OUTSIDE_LINK, '$1')
    .replace(EMPHASIS, '')
    .replace(CELL_BARS, (cells) => cells.replaceAll('|', ' '))
    .replace(/(?:\s|<br ?\/?>)+/gi, ' ')

/** The words either side of a link, within its line and its secret or open part. */
export function passageAround(
  { field, text, link }: Pick<Backlink, 'field' | 'text' | 'link'>,
  names: Names,
): TextPart {
  const edges = [0, ...secretRanges(text).flatMap(({ from, to }) => [from, to]), text.length]
  const at = edges.findLastIndex((edge) => edge <= link.index)
  const part = withoutMarks(text.slice(edges[at], edges[at + 1]))
  const [lead = '', rest = ''] = part.split(link.source, 2)
  const [start, end = ''] = [lead.slice(lead.lastIndexOf('\n') + 1), rest.split('\n', 1)[0]]
  const before = bareWords(start.replace(/!$/, ''), names)
  const isRow = start.trimStart().startsWith('|')
  const after = bareWords(isRow ? withLinksAsWords(end, names).replaceAll('|', ' ') : end, names)
  return {
    text: [
      before.length > EITHER_SIDE ? before.slice(-EITHER_SIDE).replace(/^\S* ?/, '…') : before,
      link.words,
      after.length > EITHER_SIDE ? after.slice(0, EITHER_SIDE).replace(/ ?\S*$/, '…') : after,
    ]
      .join('')
      .trim(),
    secret: at % 2 === 1 || !['notes', 'looks', 'sign', 'voice'].includes(field),
  }
}
