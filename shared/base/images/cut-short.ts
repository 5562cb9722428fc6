import { lettersAt, viewOf } from './bytes'

const JPEG = { start: 0xd8, end: 0xd9, scan: 0xda }

function pngEnds(bytes: Uint8Array): boolean {
  const view = viewOf(bytes)
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (lettersAt(bytes, at + 4) === 'IEND') return true
  return false
}

/** Whether a PNG, WebP or JPEG with a sound header stops before its end. */
export function isCutShort(bytes: Uint8Array): boolean {
  if (lettersAt(bytes, 1, 3) === 'PNG') return !pngEnds(bytes)
  if (lettersAt(bytes, 8) === 'WEBP') return bytes.length < 8 + viewOf(bytes).getUint32(4, true)
  if (bytes[1] !== JPEG.start) return false
  const last = bytes.findLast((byte, at) => bytes[at - 1] === 0xff && [JPEG.scan, JPEG.end].includes(byte))
  return last !== JPEG.end
}
