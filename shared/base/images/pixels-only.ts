import { attempt } from 'es-toolkit'
import { concatBytes } from '@shared/base/bytes'
import { InputError } from '@shared/base/errors'
import { bareAvif, isAvif } from './avif'
import { lettersAt, viewOf } from './bytes'
import { isGif, isJpeg, isPng, isWebp, JPEG } from './formats'
import { IMAGE_TYPES_IN_WORDS } from './types'

// Each format is a list of labelled pieces, and only those needed to draw it are copied. Nothing is decoded,
// so the largest map costs no more than its file, and loses no quality.

const PNG_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND']
const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF']
/** The bits by which a WebP's header announces a colour profile, EXIF and XMP. */
const WEBP_METADATA = 0b0010_1100

const ORIENTATION_TAG = 0x0112

const GIF = { frame: 0x2c, extension: 0x21, timing: 0xf9, end: 0x3b }

function barePng(bytes: Uint8Array): Uint8Array {
  const [view, kept] = [viewOf(bytes), [bytes.subarray(0, 8)]]
  for (let at = 8, type = ''; type !== 'IEND' && at + 12 <= bytes.length;) {
    const end = at + 12 + view.getUint32(at)
    type = lettersAt(bytes, at + 4)
    if (PNG_CHUNKS.includes(type)) kept.push(bytes.subarray(at, end))
    at = end
  }
  return concatBytes(kept)
}

function bareWebp(bytes: Uint8Array): Uint8Array {
  const [view, kept] = [viewOf(bytes), [bytes.subarray(0, 12)]]
  const length = Math.min(bytes.length, 8 + view.getUint32(4, true))
  for (let at = 12; at + 8 <= length;) {
    const size = view.getUint32(at + 4, true)
    const end = at + 8 + size + (size % 2)
    if (WEBP_CHUNKS.includes(lettersAt(bytes, at))) kept.push(bytes.subarray(at, end))
    at = end
  }
  const bare = concatBytes(kept)
  viewOf(bare).setUint32(4, bare.length - 8, true)
  if (lettersAt(bare, 12) === 'VP8X') bare[20] = (bare[20] ?? 0) & ~WEBP_METADATA
  return bare
}

/** An EXIF segment that says only which way up the picture is, if the one given does. */
function orientationOnly(segment: Uint8Array): number[] {
  if (lettersAt(segment, 4) !== 'Exif' || segment.length < 18) return []
  const [tiff, little] = [viewOf(segment.subarray(10)), lettersAt(segment, 10, 2) === 'II']
  const first = tiff.getUint32(4, little) + 2
  const count = first <= tiff.byteLength ? tiff.getUint16(first - 2, little) : 0
  for (let at = first; at + 12 <= Math.min(first + 12 * count, tiff.byteLength); at += 12) {
    if (tiff.getUint16(at, little) !== ORIENTATION_TAG) continue
    const header = [...'Exif\0\0MM\0*\0\0\0\b\0\x01'].map((letter) => letter.charCodeAt(0))
    const entry = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, tiff.getUint16(at + 8, little), 0, 0]
    return [0xff, JPEG.exif, 0, 34, ...header, ...entry, 0, 0, 0, 0]
  }
  return []
}

/** The next marker that opens a segment. Pixel data holds 0xFF only before a zero or a restart marker. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0
    if (marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > JPEG.start)) return at
  }
  return bytes.length
}

function bareJpeg(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes)
  const kept: ArrayLike<number>[] = [[0xff, JPEG.start]]
  for (let at = nextMarker(bytes, 2); at + 4 <= bytes.length && bytes[at + 1] !== JPEG.end;) {
    const [marker, end] = [view.getUint8(at + 1), at + 2 + view.getUint16(at + 2)]
    const [segment, next] = [bytes.subarray(at, end), nextMarker(bytes, end)]
    if (marker === JPEG.scan) kept.push(bytes.subarray(at, next))
    else if (marker < JPEG.firstApp) kept.push(segment)
    else if (marker === JPEG.exif) kept.push(orientationOnly(segment))
    // Adobe's twelve bytes say how the colours are stored.
    else if (marker === JPEG.adobe && segment.length === 16 && lettersAt(segment, 4, 5) === 'Adobe')
      kept.push(segment)
    at = next
  }
  return concatBytes([...kept, [0xff, JPEG.end]])
}

/** Where a run of sub-blocks ends. Each starts with its length, and the last is empty. */
function endOfBlocks(bytes: Uint8Array, from: number): number {
  let at = from
  while (bytes[at]) at += (bytes[at] ?? 0) + 1
  return at + 1
}

const paletteLength = (flags = 0): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0)

function bareGif(bytes: Uint8Array): Uint8Array {
  let at = 13 + paletteLength(bytes[10])
  const kept: ArrayLike<number>[] = [bytes.subarray(0, at)]
  while (bytes[at] === GIF.frame || bytes[at] === GIF.extension) {
    const isFrame = bytes[at] === GIF.frame
    const end = endOfBlocks(bytes, at + (isFrame ? 11 + paletteLength(bytes[at + 9]) : 2))
    const isTiming = bytes[at + 1] === GIF.timing && end - at === 8
    const isLoop = lettersAt(bytes, at + 3, 11) === 'NETSCAPE2.0' && end - at === 19
    if (isFrame || isTiming || isLoop) kept.push(bytes.subarray(at, end))
    at = end
  }
  return concatBytes([...kept, [GIF.end]])
}

/** A bitmap without its titles, comments, thumbnails and profiles, any of which may name what it shows. */
export function pixelsOnly(bytes: Uint8Array): Uint8Array {
  if (isPng(bytes)) return barePng(bytes)
  if (isWebp(bytes)) return bareWebp(bytes)
  if (isGif(bytes)) return bareGif(bytes)
  if (isJpeg(bytes)) return bareJpeg(bytes)
  const bare = isAvif(bytes) && attempt(() => bareAvif(bytes))[1]
  if (bare) return bare
  throw new InputError(`A picture is not a ${IMAGE_TYPES_IN_WORDS} image, so it cannot be given to players.`)
}
