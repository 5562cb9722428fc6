import { NOUNS } from '@shared/campaign'
import { isImageFile } from '@shared/base/images/types'
import { LINKED_TABLES } from './names'

/** Marks a link whose record is gone, where it would otherwise fall to a namesake. */
export const DELETED = 'deleted'

const QUALIFIER = `${DELETED}|(?:${LINKED_TABLES.map((table) => NOUNS[table]).join('|')})(?: \\d{1,9})?`
const QUALIFIED = new RegExp(`^#(${QUALIFIER})(#.*)?$`, 's')

/** One way to read what stands between the brackets: `name#qualifier#heading|shown`. */
export interface LinkParts {
  name: string
  /** Picks among namesakes: `spirit`, `spirit 2`. */
  qualifier: string
  /** The heading as written, with its `#`. Obsidian's links to headings lead to the record. */
  heading: string
  /** The shown text as written, with its `|`. */
  label: string
}

const escape = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\[\]|#]|%(?=%)|(?<=%)%/g, '\\$&')

const unescape = (text: string): string => text.replace(/\\([\\[\]|#%])/g, '$1').trim()

/** Cuts a text before the first `mark` that is not itself escaped. */
function cut(text: string, mark: string): [string, string] {
  let at = 0
  while (at < text.length && text[at] !== mark) at += text[at] === '\\' ? 2 : 1
  return [text.slice(0, at), text.slice(at)]
}

function parsesOfHead(head: string, label: string): LinkParts[] {
  const [name, rest] = cut(head, '#')
  const [, qualifier = '', heading = ''] = QUALIFIED.exec(rest) ?? [rest, '', rest]
  const split = { name: unescape(name), qualifier, heading, label }
  if (!rest) return [split]
  const whole = { name: unescape(head), qualifier: '', heading: '', label }
  return qualifier ? [split, whole] : [whole, split]
}

/**
 * Every way to read a link, the first that names a record being the right one. Text typed or imported
 * has no escapes, so `[[Room #3]]` is tried whole before it is split. `plain` is the one to go by
 * when none does.
 */
export function parsesOf(body: string): { parses: LinkParts[]; plain: LinkParts } {
  const [head, label] = cut(body, '|')
  const parses = parsesOfHead(head, label)
  const plain = parses[0] as LinkParts
  if (label) {
    const whole = { name: unescape(body), qualifier: '', heading: '', label: '' }
    return { parses: plain.qualifier ? [...parses, whole] : [whole, ...parses], plain }
  }
  // Inside a Markdown table, the bar before the shown text has to be escaped.
  const bar = body.lastIndexOf('\\|')
  const inTable = bar < 0 ? [] : parsesOfHead(body.slice(0, bar), body.slice(bar))
  return { parses: [plain, ...inTable, ...parses.slice(1)], plain }
}

export const shownText = ({ label }: LinkParts): string => unescape(label.slice(label.indexOf('|') + 1))

/** Words as a link's shown text. Escaping the bar lets the link stand in a table, unless they have a bar too. */
export const labelOf = (words: string): string => `${words.includes('|') ? '|' : '\\|'}${escape(words)}`

export const writeLink = ({ name, qualifier, heading, label }: LinkParts): string =>
  `[[${escape(name)}${qualifier && `#${qualifier}`}${heading}${label}]]`

/** The picture that a `[[link]]` names if it is embedded, and what follows its first bar. A qualifier makes it a record. */
export function embeddedPicture(link: string): { name: string; label: string } | undefined {
  const [target = '', ...label] = link.slice(2, -2).split(/\\?\|/)
  const [file, fragment] = cut(target, '#')
  const name = file.trim()
  return isImageFile({ name }) && !QUALIFIED.test(fragment) ? { name, label: label.join('|') } : undefined
}
