import MarkdownIt, { type Token } from 'markdown-it'
import type { StatEntry } from '@shared/rules'

export interface Run {
  text: string
  bold?: boolean
  italics?: boolean
}

// Links and tables stay as typed, since a column of print can show neither. HTML is never read.
const reader = new MarkdownIt({ html: false }).disable([
  'link',
  'image',
  'autolink',
  'reference',
  'table',
  'entity',
])

function runsOf(tokens: Token[], isHeading: boolean): Run[] {
  let [strong, emphasis] = [Number(isHeading), 0]
  return tokens.flatMap(({ type, tag, nesting, content }) => {
    if (tag === 'strong') strong += nesting
    if (tag === 'em') emphasis += nesting
    // Struck-out words keep their marks, or they would read as true.
    const text = tag === 's' ? '~~' : type.endsWith('break') ? '\n' : content
    return text ? { text, ...(strong > 0 && { bold: true }), ...(emphasis > 0 && { italics: true }) } : []
  })
}

/** A paragraph, a heading or an item of a list. */
export interface Block {
  /** The bullet or number that opens it, with a space after. */
  marker: string
  /** How many lists it is inside. */
  depth: number
  runs: Run[]
}

export function blocksOf(markdown: string): Block[] {
  const tokens = reader.parse(markdown, {})
  const markers: string[] = []
  let depth = 0
  return tokens.flatMap(({ type, tag, nesting, info, content, children }, index) => {
    if (tag === 'li') depth += nesting
    if (type === 'list_item_open') markers.push(info ? `${info}. ` : '• ')
    if (!content) return []
    const runs = children
      ? runsOf(children, tokens[index - 1]?.type === 'heading_open')
      : [{ text: content.trimEnd() }]
    return { marker: markers.splice(0).join(''), depth, runs }
  })
}

/** An entry's text in paragraphs, of which there is always one. The GM's Markdown keeps its emphasis and lists. */
export function proseOf({ text, markdown }: StatEntry): Run[][] {
  const paragraphs =
    markdown === undefined
      ? text
          .trim()
          .split(/\n\s*\n/)
          .map((paragraph) => [{ text: paragraph }])
      : blocksOf(text).map(({ marker, runs }) => (marker ? [{ text: marker }, ...runs] : runs))
  return paragraphs.length > 0 ? paragraphs : [[]]
}

export const wordsOf = (runs: Run[]): string => runs.map(({ text }) => text).join('')

/** The same without emphasis, and with a blank line between paragraphs. */
export const plainProseOf = (entry: StatEntry): string => proseOf(entry).map(wordsOf).join('\n\n')

/** The name that opens an entry, with a full stop if text follows. */
export const leadOf = ({ name, text }: StatEntry): string =>
  name && text && !/[.!?:]$/.test(name) ? `${name}.` : name
