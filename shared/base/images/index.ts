import { disableTypes, imageSize } from 'image-size'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber, megabytes } from '@shared/base/text'
import { avifSize, isAvif } from './avif'
import { isCutShort } from './cut-short'
import type { ImageRef } from './schema'
import { svgSize } from './svg-size'
import { IMAGE_TYPES_IN_WORDS } from './types'

export { flatSvg } from './flat-svg'
export { pixelsOnly } from './pixels-only'
export { svgText } from './svg-text'
export * from './types'

const TYPES: Record<string, ImageRef['type']> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  avif: 'image/avif',
  svg: 'image/svg+xml',
}
/** EXIF orientations from this one up turn the picture on its side. */
const FIRST_SIDEWAYS = 5

// What `svgSize` refuses, such as a web page with a drawing in it, is no picture.
disableTypes(['svg'])

/** A file as a message names it. */
export const describeImage = (name?: string): string => (name ? `“${name}”` : 'That file')

export function checkImageBytes(length: number, name?: string): void {
  if (length > LIMITS.imageBytes)
    throw new InputError(`${describeImage(name)} is larger than ${megabytes(LIMITS.imageBytes)}.`)
}

function measure(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  const drawing = svgSize(bytes)
  if (drawing) return { type: 'svg', ...drawing }
  try {
    if (isAvif(bytes)) return { type: 'avif', ...avifSize(bytes) }
    // The library reads on past the end of a view into a larger buffer, so a view is copied.
    return imageSize(bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes))
  } catch {
    return null
  }
}

const BATTLE_MAP = /\.(?:dd2|df2|u)vtt$/i

/** The type and displayed size of an image, from its header alone, so nothing too large is ever decoded. */
export function readImageHeader(bytes: Uint8Array, name?: string): Omit<ImageRef, 'hash'> {
  checkImageBytes(bytes.length, name)
  const header = measure(bytes)
  if (!header && BATTLE_MAP.test(name ?? ''))
    throw new InputError(
      `${describeImage(name)} is a Universal VTT map. Open it with Import, which also reads its grid.`,
    )
  // A browser shows more or less of such a drawing at each size, so pins and fog would not stay on their spots.
  if (header?.type === 'svg' && !(header.width && header.height))
    throw new InputError(
      `${describeImage(name)} is an SVG with no page size. Save it with a width and height, or as a PNG.`,
    )
  const type = TYPES[header?.type ?? '']
  if (!header || !type || !(header.width > 0 && header.height > 0))
    throw new InputError(`${describeImage(name)} is not a ${IMAGE_TYPES_IN_WORDS} image.`)

  const sideways = (header.orientation ?? 1) >= FIRST_SIDEWAYS
  const [width, height] = sideways ? [header.height, header.width] : [header.width, header.height]
  if (Math.max(width, height) > LIMITS.imageSide || width * height > LIMITS.imagePixels)
    throw new InputError(
      `${describeImage(name)} is ${formatNumber(width)} × ${formatNumber(height)} pixels. An image may have ` +
        `${formatNumber(LIMITS.imageSide)} pixels a side and ${LIMITS.imagePixels / 1e6} million in all.`,
    )
  return { type, width, height }
}

/** For an import, which cannot ask a decoder, and must not put an image that never shows in place of a sound one. */
export function checkWhole(bytes: Uint8Array, name: string): void {
  if (isCutShort(bytes)) throw new InputError(`The image in “${name}” is cut short. Export it again.`)
}
