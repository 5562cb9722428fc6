import { lettersAt } from './bytes'

/** The markers that open a JPEG's segments, each after a 0xFF. */
export const JPEG = { start: 0xd8, end: 0xd9, scan: 0xda, firstApp: 0xe0, exif: 0xe1, adobe: 0xee }

export const isPng = (bytes: Uint8Array): boolean => lettersAt(bytes, 1, 3) === 'PNG'
export const isWebp = (bytes: Uint8Array): boolean => lettersAt(bytes, 8) === 'WEBP'
export const isGif = (bytes: Uint8Array): boolean => lettersAt(bytes, 0) === 'GIF8'
export const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === 0xff && bytes[1] === JPEG.start
