import { attempt } from 'es-toolkit'

const BYTE_ORDERS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' }
const DECLARED = /^(<\?xml[^>]*?)\sencoding=["']([^"']*)["']/

function decoded(bytes: Uint8Array): string {
  const unicode = BYTE_ORDERS[bytes.subarray(0, 2).join()] ?? 'utf-8'
  const [, text] = attempt(() => new TextDecoder(unicode, { fatal: true }).decode(bytes))
  if (text !== null) return text
  const western = new TextDecoder('windows-1252').decode(bytes)
  const declared = DECLARED.exec(western)?.[2] ?? unicode
  return attempt(() => new TextDecoder(declared, { fatal: true }).decode(bytes))[1] ?? western
}

/** An SVG's source, whatever it was saved in, ready to be written as UTF-8: all that its renderers read. */
export const svgText = (bytes: Uint8Array): string => decoded(bytes).replace(DECLARED, '$1')
