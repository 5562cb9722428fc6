import fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { pixelsOnly, readImageHeader } from '.'
import { GREY_JPEG, picturesSaying, RED_GIF, twoColourPng, webpWith, withOrientation } from './testing/files'

const marked = picturesSaying('secretly a lich')
const bare = (bytes) => Buffer.from(pixelsOnly(bytes))

it.each([
  ['png', twoColourPng(8, 8)],
  ['jpeg', GREY_JPEG],
  ['webp', webpWith()],
  ['gif', RED_GIF],
])('leaves of a %s just the picture that the words were added to', (type, plain) => {
  expect(marked[type].includes('secretly a lich')).toBe(true)
  expect(bare(marked[type])).toEqual(plain)
})

it.each(['gif', 'avif'])('leaves the type and size of a %s as they were', (type) => {
  for (const bytes of [marked[type], bare(marked[type])])
    expect(readImageHeader(bytes)).toEqual({ type: `image/${type}`, width: 16, height: 8 })
})

it('blanks an AVIF’s EXIF, and leaves its pixels where they lie', () => {
  const [pixels, exif] = [0x14f, 0x16d]
  expect(bare(marked.avif).subarray(pixels, exif)).toEqual(marked.avif.subarray(pixels, exif))
  expect(bare(marked.avif).subarray(exif)).toEqual(Buffer.alloc(0xf4))
})

it('refuses an SVG, which only drawing can bare', () =>
  expect(() => bare(marked['svg+xml'])).toThrow(InputError))

it('keeps which way up a photograph is, in either byte order', () => {
  const exif =
    'ffe10032 457869660000 49492a0008000000 0200 0e01020004000000 6c696368 1201030001000000 06000000'
  const segment = Buffer.from(`${exif} 00000000 6c696368`.replaceAll(' ', ''), 'hex')
  const turned = withOrientation(GREY_JPEG, 6)
  expect(bare(Buffer.concat([GREY_JPEG.subarray(0, 2), segment, GREY_JPEG.subarray(2)]))).toEqual(turned)
  expect(bare(turned)).toEqual(turned)
})

it('gives a picture or a refusal for a file that is cut short', () =>
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(marked)), fc.nat(1200), (bytes, length) => {
      try {
        expect(bare(bytes.subarray(0, length)).includes('lich')).toBe(false)
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    }),
    { numRuns: 500 },
  ))
