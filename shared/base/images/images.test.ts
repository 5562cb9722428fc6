import { expect, it } from 'vitest'
import { readImageHeader } from '.'
import { pngHeader, twoColourPng, withOrientation } from './testing/files'

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')
const jpeg400x200 = hex('ffd8 ffe00010 4a46494600 0101000001000100 00 ffc0000b 08 00c8 0190 01011100 ffd9')
const webp400x200 = hex('52494646 16000000 57454250 56503858 0a000000 00000000 8f0100 c70000')

it('reads the type and size of each format', () => {
  expect([twoColourPng(400, 200), jpeg400x200, webp400x200].map((bytes) => readImageHeader(bytes))).toEqual(
    ['png', 'jpeg', 'webp'].map((type) => ({ type: `image/${type}`, width: 400, height: 200 })),
  )
})

it.each([
  ['width="400" height="200"', 400, 200],
  ['viewBox="0,0, 400,200" width="100%"', 400, 200],
  ['viewBox="0 0 4 2" width="2in"', 192, 96],
  ['viewBox="0 0 4 2" height="75pt"', 200, 100],
])('reads the size of an SVG with %s', (attributes, width, height) => {
  const svg = `\uFEFF<?xml version="1.0"?><!--${' '.repeat(2000)}--><svg ${attributes}><svg width="1"/></svg>`
  expect(readImageHeader(Buffer.from(svg))).toEqual({ type: 'image/svg+xml', width, height })
})

it.each([
  [3, 400, 200],
  [6, 200, 400],
  [8, 200, 400],
])('gives a JPEG with EXIF orientation %i its size as displayed', (orientation, width, height) => {
  expect(readImageHeader(withOrientation(jpeg400x200, orientation))).toMatchObject({ width, height })
})

it.each([
  ['text', Buffer.from('Not a picture at all')],
  ['an empty file', Buffer.alloc(0)],
  ['a web page with a drawing in it', Buffer.from('<html><svg width="8" height="8"></svg></html>')],
  ['a header that is cut off', pngHeader(10, 10).subarray(0, 18)],
  ['a PNG with no width', pngHeader(0, 10)],
])('refuses %s by name', (_, bytes) => {
  expect(() => readImageHeader(bytes, 'fen.png')).toThrow(
    '“fen.png” is not a PNG, JPEG, WebP, GIF, AVIF or SVG image.',
  )
})

it.each(['Crypt.dd2vtt', 'Crypt.df2vtt', 'Crypt.UVTT'])('points from %s to Import', (name) => {
  expect(() => readImageHeader(Buffer.from('{"format":0.3}'), name)).toThrow('Open it with Import')
})

it.each(['', 'width="100%" height="100%"', 'width="600"'])(
  'refuses an SVG with no page: %s',
  (attributes) => {
    expect(() => readImageHeader(Buffer.from(`<svg ${attributes}></svg>`))).toThrow('no page size')
  },
)

it('refuses too many pixels from the header alone', () => {
  expect(() => readImageHeader(pngHeader(30_000, 30_000))).toThrow(/is 30,000 × 30,000 pixels/)
  expect(() => readImageHeader(pngHeader(70_000, 2))).toThrow(/65,535 pixels a side/)
  expect(readImageHeader(pngHeader(20_000, 20_000)).width).toBe(20_000)
})
