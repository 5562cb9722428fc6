import { Parser } from 'htmlparser2'
import { saysSecret, type TextPart } from '@shared/world/prose'
import { cleanParagraph } from '../clean-text'
import { markSecrets } from './plan/secret-parts'

const UNSEEN = new Set(['script', 'style', 'iframe', 'object', 'template', 'head'])
const BLOCK = /^(?:p|div|h\d|ul|ol|table|blockquote|section|summary|hr)$/
const MARKS: Record<string, string> = { br: '\n', tr: '\n', li: '\n- ', td: ' ', th: ' ' }

/** Headings stay headings, since one may say that what is under it is secret. */
function markOf(tag: string): string {
  if (/^h[1-6]$/.test(tag)) return `\n\n${'#'.repeat(Number(tag[1]))} `
  return BLOCK.test(tag) ? '\n\n' : Object.hasOwn(MARKS, tag) ? (MARKS[tag] ?? '') : ''
}

/** Foundry's pf2e system says with `data-visibility` who may see an element. */
const isSecret = (attributes: Record<string, string>): boolean =>
  'hidden' in attributes ||
  saysSecret(attributes.class ?? '') ||
  ['gm', 'owner', 'none'].includes(attributes['data-visibility'] ?? '')

/** The words of some HTML, in paragraphs. No tag, address or script survives. Secret blocks stay secret. */
export function htmlToText(html: string): string {
  const parts: TextPart[] = []
  /** For each open element, whether it is or lies in a secret block. */
  const secrecy: boolean[] = []
  let hidden = 0
  let [inSummary, summary] = [false, '']
  function write(text: string): void {
    const [last, secret = false] = [parts.at(-1), secrecy.at(-1)]
    if (last?.secret === secret) last.text += text
    else parts.push({ text, secret })
  }
  new Parser({
    onopentag(tag, attributes) {
      if (UNSEEN.has(tag)) hidden++
      secrecy.push(secrecy.at(-1) || isSecret(attributes))
      inSummary ||= tag === 'summary'
      write(markOf(tag))
    },
    onclosetag(tag) {
      if (UNSEEN.has(tag)) hidden--
      if (BLOCK.test(tag)) write('\n\n')
      secrecy.pop()
      if (tag !== 'summary') return
      if (saysSecret(summary) && secrecy.length > 0) secrecy[secrecy.length - 1] = true
      ;[inSummary, summary] = [false, '']
    },
    ontext(text) {
      if (inSummary) summary += text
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
