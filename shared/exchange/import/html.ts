import { Parser } from 'htmlparser2'
import type { TextPart } from '@shared/notes'
import { cleanParagraph } from '../clean-text'
import { markSecrets } from './secret-parts'

const UNSEEN = new Set(['script', 'style', 'iframe', 'object', 'template', 'head'])
const BLOCK = /^(?:p|div|h\d|ul|ol|table|blockquote|section|hr)$/
const MARKS: Record<string, string> = { br: '\n', tr: '\n', li: '\n- ', td: ' ', th: ' ' }

/** The words of some HTML, in paragraphs. No tag, address or script survives. Foundry's secret blocks stay secret. */
export function htmlToText(html: string): string {
  const parts: TextPart[] = []
  /** For each open element, whether it is or lies in a secret block. */
  const secrecy: boolean[] = []
  let hidden = 0
  function write(text: string): void {
    const [last, secret = false] = [parts.at(-1), secrecy.at(-1)]
    if (last?.secret === secret) last.text += text
    else parts.push({ text, secret })
  }
  new Parser({
    onopentag(tag, attributes) {
      if (UNSEEN.has(tag)) hidden++
      secrecy.push(secrecy.at(-1) || /(?:^|\s)secret(?:\s|$)/.test(attributes.class ?? ''))
      write(BLOCK.test(tag) ? '\n\n' : Object.hasOwn(MARKS, tag) ? (MARKS[tag] ?? '') : '')
    },
    onclosetag(tag) {
      if (UNSEEN.has(tag)) hidden--
      if (BLOCK.test(tag)) write('\n\n')
      secrecy.pop()
    },
    ontext(text) {
      if (hidden === 0) write(text.replace(/\s+/g, ' '))
    },
  }).end(html)
  const lines = cleanParagraph(markSecrets(parts)).split('\n')
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/^-\n+/gm, '- ')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
