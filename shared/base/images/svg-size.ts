import { Parser } from 'htmlparser2'
import { svgText } from './svg-text'

/** Far more than any prologue of comments and entities takes. */
const HEAD_BYTES = 2 ** 16
const PIXELS_IN: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  ex: 8,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
}

/** Zero for a length that depends on the page, such as a percentage. */
function pixelsOf(length = ''): number {
  const unit = /[a-z%]{0,3}$/.exec(length.trim())?.[0] ?? ''
  return Math.max(0, parseFloat(length) * (PIXELS_IN[unit] ?? 0)) || 0
}

function rootOf(bytes: Uint8Array): Record<string, string> | undefined {
  const head = svgText(bytes.subarray(0, HEAD_BYTES))
  // A byte-order mark is left over when the cut falls within a letter.
  if (!/^(?:ï»¿)?\s*</.test(head)) return undefined
  let root: Record<string, string> | undefined
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (name === 'svg') root = attributes
    parser.pause()
  }
  const parser = new Parser({ onopentag }, { xmlMode: true })
  parser.write(head)
  return root
}

/** An SVG's size in pixels, or 0 where it states none. image-size misses a root after a long comment, and a `viewBox` with commas. */
export function svgSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  const root = rootOf(bytes)
  if (!root) return undefined
  const [, , across = 0, down = 0] = (root.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number)
  const [width, height] = [pixelsOf(root.width), pixelsOf(root.height)]
  if (!(across > 0 && down > 0)) return { width: Math.ceil(width), height: Math.ceil(height) }
  const scale = width / across || height / down || 1
  return { width: Math.ceil(width || across * scale), height: Math.ceil(height || down * scale) }
}
