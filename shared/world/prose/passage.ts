import type { Backlink } from './link-index'
import { replaceLinks } from './links'
import type { Names } from './names'
import { secretRanges, splitAtSecrets, type TextPart } from './secrets'

const EITHER_SIDE = 60
const MARKS = /[*`]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|^ *(?:#+|[->]|\d+\.) /gmu

const withoutMarks = (text: string): string =>
  splitAtSecrets(text)
    .map((part) => part.text)
    .join('')

/** Markdown as a run of words, for a list or a search result. */
export const bareWords = (text: string, names: Names): string =>
  replaceLinks(withoutMarks(text), names, ({ words }) => words)
    .replace(MARKS, '')
    .replace(/\s+/g, ' ')

/** The words either side of a link, within its line and its secret or open part. */
export function passageAround(
  { field, text, link }: Pick<Backlink, 'field' | 'text' | 'link'>,
  names: Names,
): TextPart {
  const edges = [0, ...secretRanges(text).flatMap(({ from, to }) => [from, to]), text.length]
  const at = edges.findLastIndex((edge) => edge <= link.index)
  const part = withoutMarks(text.slice(edges[at], edges[at + 1]))
  const [lead = '', rest = ''] = part.split(link.source, 2)
  const before = bareWords(lead.slice(lead.lastIndexOf('\n') + 1), names)
  const after = bareWords(rest.split('\n', 1)[0] ?? '', names)
  return {
    text: [
      before.length > EITHER_SIDE ? before.slice(-EITHER_SIDE).replace(/^\S* ?/, '…') : before,
      link.words,
      after.length > EITHER_SIDE ? after.slice(0, EITHER_SIDE).replace(/ ?\S*$/, '…') : after,
    ]
      .join('')
      .trim(),
    secret: at % 2 === 1 || !['notes', 'looks'].includes(field),
  }
}
