import { Parser } from 'htmlparser2'
import { cleanParagraph } from '../clean-text'

const UNSEEN = new Set(['script', 'style', 'iframe', 'object', 'template', 'head'])
const BLOCK = /^(?:p|div|h\d|ul|ol|table|blockquote|section|hr)$/
const MARKS: Record<string, string> = { br: '\n', tr: '\n', li: '\n- ', td: ' ', th: ' ' }

/** The words of some HTML, in paragraphs. No tag, address or script survives. */
export function htmlToText(html: string): string {
  const parts: string[] = []
  let hidden = 0
  new Parser({
    onopentagname(tag) {
      if (UNSEEN.has(tag)) hidden++
      parts.push(BLOCK.test(tag) ? '\n\n' : Object.hasOwn(MARKS, tag) ? (MARKS[tag] ?? '') : '')
    },
    onclosetag(tag) {
      if (UNSEEN.has(tag)) hidden--
      if (BLOCK.test(tag)) parts.push('\n\n')
    },
    ontext(text) {
      if (hidden === 0) parts.push(text.replace(/\s+/g, ' '))
    },
  }).end(html)
  const lines = cleanParagraph(parts.join('')).split('\n')
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/^-\n+/gm, '- ')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
