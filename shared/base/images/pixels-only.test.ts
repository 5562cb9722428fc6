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

it.each(['gif', 'avif', 'svg+xml'])('leaves the type and size of a %s as they were', (type) => {
  for (const bytes of [marked[type], bare(marked[type])])
    expect(readImageHeader(bytes)).toEqual({ type: `image/${type}`, width: 16, height: 8 })
})

it('blanks an AVIF’s EXIF, and leaves its pixels where they lie', () => {
  const [pixels, exif] = [0x14f, 0x16d]
  expect(bare(marked.avif).subarray(pixels, exif)).toEqual(marked.avif.subarray(pixels, exif))
  expect(bare(marked.avif).subarray(exif)).toEqual(Buffer.alloc(0xf4))
})

it('leaves of an SVG just what draws, under numbers for names', () => {
  expect(bare(marked['svg+xml']).toString()).toBe(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 8"><style>.n0{fill:url(#n0)}.n1{display:none}</style>' +
      '<linearGradient id="n0"><stop stop-color="red"></stop></linearGradient>' +
      '<g><rect class="n0" width="16" height="8"></rect></g>' +
      `<image href="data:image/png;base64,${twoColourPng(8, 8).toString('base64')}" width="1" height="1"></image></svg>`,
  )
})

it('leaves an SVG no script and no address', () => {
  const svg = `<svg onload="run()"><script>run()</script><style>@import "a.css"; a { fill: u\\72l(b.svg) }</style>
    <foreignObject><img src="c.png"/></foreignObject><a href="javascript:run()"><text>A &amp; B</text></a>
    <use href="d.svg#e" fill="url(f.svg)"><set attributeName="href" to="g.svg"/></use></svg>`
  expect(bare(Buffer.from(svg)).toString()).toBe(
    '<svg xmlns="http://www.w3.org/2000/svg"><style>a{}</style><g><text>A &amp; B</text></g><use></use></svg>',
  )
})

const onPage = (content) => bare(Buffer.from(`<svg viewBox="100 0 200 100">${content}</svg>`)).toString()

it.each([
  '<text x="350" y="50">777</text>',
  '<text x="150" y="50">Fen<tspan y="140">777</tspan></text>',
  '<g transform="translate(100) scale(2)"><text x="150" y="20">777</text></g>',
  '<text x="150" y="10" transform="rotate(180, 150, 80)">777</text>',
  '<text x="150" y="50" style="fill:red;fill-opacity:0">777</text>',
  '<g fill="none"><text x="150" y="50">777</text></g>',
  '<g opacity="0.0"><text x="150" y="50">777</text></g>',
  '<symbol id="key"><text x="150" y="50">777</text></symbol>',
  '<path d="m400 10h777v5c1 1 2 2 3 3z"/>',
  '<circle cx="20" cy="50" r="7.777"/>',
  '<text transform="translate(400 50) skewX(-10)">777</text>',
  '<defs><path id="road" d="M400 50H500"/></defs><text><textPath href="#road">777</textPath></text>',
  '<defs><g id="key"><text>777</text></g></defs><use href="#key" x="400" y="50"/>',
  '<symbol id="key"><text>777</text></symbol><use href="#key" x="400" width="9" height="9"/>',
  '<symbol id="key"><text>777</text></symbol><g display="none"><use href="#key"/></g>',
  '<pattern id="p"><text>777</text></pattern><rect opacity="0" width="200" height="9" fill="url(#p)"/>',
  '<clipPath id="c"><rect width="200" height="99"/></clipPath><g clip-path="url(#c)"><text x="250" y="50">777</text></g>',
  '<mask id="m"><path d="M400 0h777v9z"/></mask><rect mask="url(#m)" width="200" height="9"/>',
  '<style>#names text.gm { display: none }</style><g id="names"><text class="gm" x="150" y="50">777</text></g>',
  '<style>.clear { fill: none }</style><text class="clear" x="150" y="50">777</text>',
  '<path id="road" d="M250 50H650"/><text text-anchor="middle"><textPath href="#road" startOffset="50%">777</textPath></text>',
  '<switch><g/><text x="150" y="50">777</text></switch>',
  '<g display="none"><path id="a" d="M150 0h9"/><path d="M150 0h777"/></g><use href="#a"/>',
])('leaves out of an SVG what cannot be seen: %s', (content) => expect(onPage(content)).not.toContain('777'))

it.each([
  '<text x="350" y="50" transform="matrix(1 0 0 1 -100 0)">777</text>',
  '<text><tspan x="150" y="50">777</tspan></text>',
  '<text x="50%" y="50%">777</text>',
  '<g stroke="red" opacity="0.05"><text x="150" y="50" fill="none">777</text></g>',
  '<defs><g id="key"><text>777</text></g></defs><use href="#key" x="150" y="50"/>',
  '<path id="road" d="M150 50H250"/><text><textPath href="#road">777</textPath></text>',
  '<path d="M0 50 777 50"/>',
  '<path d="m400 10l5 5z m-150 0l7.777 1"/>',
  '<path d="M320 40a77.777 77.777 0 1 0 0 20"/>',
  '<rect width="777" height="100%"/>',
  '<path id="bay" d="M100 5C150 -40 250 -40 300 5" transform="translate(0 20)"/><text font-size="4"><textPath href="#bay" startOffset="50%">777</textPath></text>',
  '<text x="60" y="50">The Marches of 777</text>',
  '<text x="320" y="50" text-anchor="end">777 Isles</text>',
  '<text x="150" y="120" font-size="60">777</text>',
  '<path id="road" opacity="0" d="M150 50H777"/><text><textPath href="#road">Road</textPath></text>',
  '<g display="none"><circle id="tree" r="7.777"/></g><use href="#tree" x="150" y="50"/>',
  '<g id="a"><use href="#a"/><circle r="777"/></g>',
  '<style>text { display: none } .town { display: inline }</style><text class="town" x="150" y="50">777</text>',
])('keeps in an SVG what reaches its page: %s', (content) => expect(onPage(content)).toContain('777'))

it('follows styles that are written as entities', () => {
  const svg = `<!DOCTYPE svg [<!ENTITY st0 "display:none;"><!ENTITY st1 "fill:red;">]>
    <svg><text style="&st0;">777</text><circle r="9" style="&st1;"/></svg>`
  expect(bare(Buffer.from(svg)).toString()).toMatch(/"><circle r="9" style="fill:red"><\/circle><\/svg>$/)
})

it('keeps of a drawing inside an SVG just what draws', () => {
  const image = (svg: string) => `href="data:image/svg+xml;base64,${btoa(svg)}"`
  expect(onPage(`<image ${image('<svg><title>lich</title><circle r="9"/></svg>')}/>`)).toContain(
    image('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"></circle></svg>'),
  )
})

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
