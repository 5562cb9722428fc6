import type { Backlink } from './link-index'
import { replaceLinks } from './links'
import type { Names } from './names'
import { splitAtSecrets, type TextPart } from './secrets'

const EITHER_SIDE = 60
const MARKS = /%%|[*`]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|^ *(?:#+|[->]|\d+\.) /gmu

/** Markdown as a run of words, for a list or a search result. */
export const bareWords = (text: string, names: Names): string =>
  replaceLinks(text, names, ({ words }) => words)
    .replace(MARKS, '')
    .replace(/\s+/g, ' ')

/** The words either side of a link, within its line and its secret or open part. */
export function passageAround(
  { field, text, link }: Pick<Backlink, 'field' | 'text' | 'link'>,
  names: Names,
): TextPart {
  const lead = splitAtSecrets(text.slice(0, link.index)).at(-1) ?? { text: '', secret: false }
  const [rest] = splitAtSecrets(text.slice(link.index + link.source.length))
  const before = bareWords(lead.text.slice(lead.text.lastIndexOf('\n') + 1), names)
  const after = bareWords(rest?.text.split('\n', 1)[0] ?? '', names)
  return {
    text: [
      before.length > EITHER_SIDE ? before.slice(-EITHER_SIDE).replace(/^\S* ?/, '…') : before,
      link.words,
      after.length > EITHER_SIDE ? after.slice(0, EITHER_SIDE).replace(/ ?\S*$/, '…') : after,
    ]
      .join('')
      .trim(),
    secret: lead.secret || !['notes', 'looks'].includes(field),
  }
}
