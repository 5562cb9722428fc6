import type { TextRange } from './ranges'

/** `to` is past the line's ending. */
export interface SourceLine extends TextRange {
  /** The indent, quotation marks and list markers that open it. */
  prefix: string
  /** All that follows the prefix, without the space at its end. */
  body: string
  /** How many quotations it is inside. */
  depth: number
  /** The prefix's width, in spaces. */
  indent: number
  isItem: boolean
}

/** A `>` before `!` opens a spoiler, and not a quotation. */
const PREFIX = /^(?:[\s\u200B]|>(?!!)|(?:[-*+]|\d{1,9}[.)]|\[[ x]\])\s)*/

export function sourceLines(text: string): SourceLine[] {
  return [...text.matchAll(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g)].map(({ 0: whole, index }) => {
    const line = whole.trimEnd()
    const prefix = PREFIX.exec(line)?.[0] ?? ''
    return {
      from: index,
      to: index + whole.length,
      prefix,
      body: line.slice(prefix.length),
      depth: prefix.split('>').length - 1,
      indent: prefix.replaceAll('\t', '    ').replace(/[\u200B\uFEFF]/g, '').length,
      isItem: /[^\s>]/.test(prefix),
    }
  })
}
