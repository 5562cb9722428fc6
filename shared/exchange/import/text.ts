import { analyse } from 'chardet'
import { Parser } from 'htmlparser2'
import { InputError, messageOf } from '@shared/errors'
import type { NamedFile } from '@shared/host'
import { LIMITS } from '@shared/limits'
import { megabytes } from '@shared/text'
import { cleanParagraph } from '../columns/codecs'

const SAMPLE_BYTES = 16_384
/** What Excel and Notepad write in Western countries when they do not write Unicode. */
export const LEGACY_ENCODING = 'windows-1252'

function detectEncoding(bytes: Uint8Array): string {
  const start = bytes.findIndex((byte) => byte > 127)
  if (start < 0) return 'UTF-8'
  // chardet tells Unicode reliably, but a few fantasy names are too little to choose among code pages.
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES))
  return (
    matches.find(({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > 10)?.name ??
    LEGACY_ENCODING
  )
}

export function decodeText({ name, bytes }: NamedFile, chosen?: string): { text: string; encoding: string } {
  if (bytes.length > LIMITS.importTextBytes)
    throw new InputError(`${name} is larger than the limit of ${megabytes(LIMITS.importTextBytes)} of text.`)
  const encoding = chosen ?? detectEncoding(bytes)
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    // Streaming keeps Node 20 off a short cut that reads Windows-1252's quotes and dashes as Latin-1.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding }
  } catch {
    throw new InputError(`${name} cannot be read as ${encoding} text. Save it again as UTF-8.`)
  }
}

/** Blanks the code fence around text copied from a chat, so that line numbers stay true. */
export function unfenced(text: string): string {
  const trimmed = text.trimEnd()
  return /^\s*```/.test(text) && trimmed.endsWith('```') ? trimmed.slice(0, -3).replace(/```.*/, '') : text
}

export function parseJsonFile(name: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : ''
    const cause = messageOf(error).replace(/ in JSON at .*|, (?:\.\.\.)?".*/s, '')
    throw new InputError(
      `${name} is not valid JSON${line} (${cause}). It may be cut off, or have a comment or a stray comma.`,
    )
  }
}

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
