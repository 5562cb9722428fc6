import { crc32, deflateSync } from 'node:zlib'

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

/** The start of a PNG with one bit a pixel. */
export function pngHeader(width: number, height: number): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0])
  header.writeUInt32BE(width, 0)
  header.writeUInt32BE(height, 4)
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), chunk('IHDR', header)])
}

/** Each row is a filter byte, then a bit for each pixel: 0 for red and 1 for blue. */
const pngOfRows = (width: number, height: number, rows: Buffer): Buffer =>
  Buffer.concat([
    pngHeader(width, height),
    chunk('PLTE', Buffer.from([255, 0, 0, 0, 0, 255])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])

/** A real PNG of any size, quickly: red on its left half and blue on its right. */
export function twoColourPng(width: number, height: number): Buffer {
  const rowBytes = Math.ceil(width / 8)
  const row = Buffer.alloc(1 + rowBytes).fill(0xff, 1 + Math.round(rowBytes / 2))
  return pngOfRows(width, height, Buffer.alloc(row.length * height, row))
}

/** Red down to this row, and blue below it. */
export function bandedPng(width: number, height: number, redRows: number): Buffer {
  const red = Buffer.alloc(1 + Math.ceil(width / 8))
  const blue = Buffer.from(red).fill(0xff, 1)
  return pngOfRows(width, height, Buffer.alloc(red.length * height, blue).fill(0, 0, red.length * redRows))
}

/** A PNG with detail everywhere, so that no part of it is quick to encode or decode. */
export function speckledPng(width: number, height: number): Buffer {
  const rowBytes = Math.ceil(width / 8)
  const specks = Buffer.from(Array.from({ length: 2 * rowBytes }, (_, at) => (crc32(`${at}`) % 3 ? 0 : 0xff)))
  const rows = Array.from({ length: height }, (_, row) => {
    const start = crc32(`${Math.floor(row / 5)}`) % rowBytes
    return [Buffer.alloc(1), specks.subarray(start, start + rowBytes)]
  })
  return pngOfRows(width, height, Buffer.concat(rows.flat()))
}

/** The JPEG with an EXIF block that says how to turn it. */
export function withOrientation(jpeg: Uint8Array, orientation: number): Buffer {
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)])
}

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(' ', ''), 'hex')

/** Eight grey pixels square. */
export const GREY_JPEG = hex(
  `ffd8 ffdb0043 00 ${'01'.repeat(64)} ffc0000b 08 0008 0008 01 011100` +
    ['00', '10'].map((table) => `ffc40014 ${table} 01 ${'00'.repeat(16)}`).join('') +
    'ffda0008 01 0100 003f00 3f ffd9',
)

function riffChunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.from(type), Buffer.alloc(4), data, Buffer.alloc(data.length % 2)])
  bytes.writeUInt32LE(data.length, 4)
  return bytes
}

/** One pixel, in the kind of WebP that can hold metadata. */
export function webpWith(metadata: Record<string, string> = {}): Buffer {
  const chunks = Object.entries(metadata).map(([type, text]) => riffChunk(type, Buffer.from(text)))
  const header = riffChunk('VP8X', Buffer.alloc(10).fill(chunks.length > 0 ? 0x0c : 0, 0, 1))
  const pixels = riffChunk('VP8 ', Buffer.from('MAEAnQEqAQABAA7A/iWkAANwAAAAAA==', 'base64'))
  return riffChunk('RIFF', Buffer.concat([Buffer.from('WEBP'), header, pixels, ...chunks]))
}

/** Sixteen red pixels by eight. */
export const RED_GIF = hex(
  '474946383961 1000 0800 800000 4c6971 ff0000 21ff0b4e45545343415045322e3003010000 00 21f9040500000000 2c00000000100008000002 0a8c8fa9cbed0fa39cac00 00 3b',
)

/** The same as libheif writes it, with forty at signs for its description. */
const RED_AVIF = Buffer.from(
  'AAAAHGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZgAAASttZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAANGlsb2MAAAAAREAAAgABAAAAAAFPAAEAAAAAAAAAHgACAAAAAAFtAAEAAAAAAAAA9AAAADhpaW5mAAAAAAACAAAAFWluZmUCAAAAAAEAAGF2MDEAAAAAFWluZmUCAAABAAIAAEV4aWYAAAAAamlwcnAAAABLaXBjbwAAABNjb2xybmNseAABAA0ABoAAAAAMYXYxQ4EgAgAAAAAUaXNwZQAAAAAAAAAQAAAACAAAABBwaXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEAYIDBAAAABppcmVmAAAAAAAAAA5jZHNjAAIAAQABAAABGm1kYXQSAAoIOAy/sICGg0gyEBgAAABAAMNe0zUA+3lP5+gAAAAGRXhpZgAASUkqAAgAAAAHAA4BAgApAAAAcgAAABIBAwABAAAAAQAAABoBBQABAAAAYgAAABsBBQABAAAAagAAACgBAwABAAAAAgAAABMCAwABAAAAAQAAAGmHBAABAAAAnAAAAAAAAAA4YwAA6AMAADhjAADoAwAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAABgAAkAcABAAAADAyMTABkQcABAAAAAECAwAAoAcABAAAADAxMDABoAMAAQAAAP//AAACoAQAAQAAABAAAAADoAQAAQAAAAgAAAAAAAAA',
  'base64',
)

const svgSaying = (words: string, png: Buffer): string => {
  const name = words.replaceAll(' ', '-')
  return `<?xml version="1.0"?><!-- ${words} --><?editor ${words}?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:${name}" i:docname="${words}" viewBox="0 0 16 8">
<title>${words}</title><desc>${words}</desc><metadata><text>${words}</text></metadata>
<style>/* ${words} */ .${name} { fill: url(#${name}) } .off { display: none }</style>
<linearGradient id="${name}"><stop stop-color="red"/></linearGradient>
<g i:label="${words}" aria-label="${words}" data-name="${words}" style="--name:${name}">${words}
<rect class="${name}" width="16" height="8"/></g>
<g style="display: none"><text>${words}</text></g><text class="off">${words}</text>
<image width="1" height="1" href="data:image/png;base64,${png.toString('base64')}"/></svg>`
}

/** A picture of each type, with these words wherever such a file can hold any. */
export function picturesSaying(words: string) {
  const [png, text] = [twoColourPng(8, 8), Buffer.from(words)]
  const chunks = ['tEXt', 'iTXt', 'eXIf', 'prVt'].map((type) => chunk(type, Buffer.from(`Title\0${words}`)))
  const segments = ['e0', 'e1', 'e2', 'ed', 'ee', 'fe'].map((marker) =>
    Buffer.concat([hex(`ff${marker}${(text.length + 2).toString(16).padStart(4, '0')}`), text]),
  )
  const markedPng = Buffer.concat([png.subarray(0, -12), ...chunks, png.subarray(-12), text])
  const extensions = ['21fe', '21ff'].flatMap((label) => [
    hex(label),
    Buffer.of(text.length),
    text,
    hex('00'),
  ])
  const avif = Buffer.concat([RED_AVIF, text])
  avif.write(words, avif.indexOf('@@'))
  return {
    png: markedPng,
    jpeg: Buffer.concat([
      hex('ffd8'),
      ...segments,
      GREY_JPEG.subarray(2, -2),
      ...segments,
      hex('ffd9'),
      text,
    ]),
    webp: Buffer.concat([webpWith({ EXIF: words, 'XMP ': words }), text]),
    gif: Buffer.concat([RED_GIF.subarray(0, -1), ...extensions, RED_GIF.subarray(-1), text]),
    avif,
    'svg+xml': Buffer.from(svgSaying(words, markedPng)),
  }
}
