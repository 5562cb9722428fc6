import { lettersAt, viewOf } from './bytes'
import { isJpeg, isPng, isWebp, JPEG } from './formats'

function pngEnds(bytes: Uint8Array): boolean {
  const view = viewOf(bytes)
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (lettersAt(bytes, at + 4) === 'IEND') return true
  return false
}

/** Whether a PNG, WebP or JPEG with a sound header stops before its end. */
export function isCutShort(bytes: Uint8Array): boolean {
  if (isPng(bytes)) return !pngEnds(bytes)
  if (isWebp(bytes)) return bytes.length < 8 + viewOf(bytes).getUint32(4, true)
  if (!isJpeg(bytes)) return false
  const last = bytes.findLast((byte, at) => bytes[at - 1] === 0xff && [JPEG.scan, JPEG.end].includes(byte))
  return last !== JPEG.end
}
