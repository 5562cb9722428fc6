import { decode } from 'fast-png'
import { expect, it, vi } from 'vitest'
import { hashOf } from '@shared/archive/testing/campaigns'
import { readImageHeader } from '@shared/base/images'
import { webpWith } from '@shared/base/images/testing/files'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerFile } from '@shared/players/edition'
import { drawSvg } from './drawings'
import { warn } from './output'

vi.mock('./output', () => ({ warn: vi.fn() }))

const drawing = (content: string, root = 'viewBox="0 0 240 20"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${root}>${content}</svg>`

const givenToPlayers = (content: string, root?: string) => fileGiven(Buffer.from(drawing(content, root)))

async function fileGiven(bytes: Buffer) {
  const portrait = { hash: hashOf(bytes), ...readImageHeader(bytes) }
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) =>
    draft.put('locations', { name: 'Mill', portrait, revealed: true }),
  )
  const { images } = await playerFile({ campaign, images: new Map([[portrait.hash, bytes]]) }, drawSvg)
  return [...images.values()][0]
}

const pixelsIn = (svg) => decode(Buffer.from(/base64,([^"]+)/.exec(Buffer.from(svg).toString())[1], 'base64'))

const RED = '<rect width="240" height="20" fill="red"/>'

it('gives players the very same file whatever is off the page, hidden or covered', async () => {
  const plain = await givenToPlayers(RED)
  const secretive = await givenToPlayers(
    `<title>Lich</title><text y="15">Lich</text>${RED}<text x="300">Lich</text><text y="15" display="none">Lich</text>`,
  )
  expect(hashOf(secretive)).toBe(hashOf(plain))
  expect(readImageHeader(plain)).toEqual({ type: 'image/svg+xml', width: 240, height: 20 })
  expect([...pixelsIn(plain).data.subarray(0, 4)]).toEqual([255, 0, 0, 255])
})

it.each(['serif', 'sans-serif', 'Almendra SC'])('draws words in %s', async (family) => {
  const { data } = pixelsIn(await givenToPlayers(`<text y="15" font-family="${family}">Mill</text>`))
  expect(data.some((byte) => byte > 0)).toBe(true)
})

it('hides by a rule in capitals, and by a clip whose address is in quotes', async () => {
  const clipped = `<clipPath id="c"><rect width="1" height="1"/></clipPath>
    <text y="15" style="clip-path:url(&quot;#c&quot;)">Lich</text><text y="15" style="DISPLAY:none">Lich</text>`
  expect(hashOf(await givenToPlayers(RED + clipped))).toBe(hashOf(await givenToPlayers(RED)))
})

it('keeps the shape and background of a drawing that states only its width', async () => {
  const root = 'width="600" viewBox="0 0 240 20" style="background-color: #00f"'
  const { width, height, data } = pixelsIn(await givenToPlayers('', root))
  expect([width / height, ...data.subarray(0, 4)]).toEqual([12, 0, 0, 255, 255])
})

it('draws a WebP that lies in a drawing', async () => {
  const href = `data:image/webp;base64,${webpWith().toString('base64')}`
  const { data } = pixelsIn(await givenToPlayers(`<image width="20" height="20" href="${href}"/>`))
  expect(data.some((byte) => byte > 0)).toBe(true)
})

it('sets each line of a name along its path', async () => {
  const line = (dy, words) => `<tspan x="0" dy="${dy}em">${words}</tspan>`
  const name = (lines) => `<text font-size="8"><textPath href="#way">${lines}</textPath></text>`
  const given = async (names) => hashOf(await givenToPlayers(`<path id="way" d="M100 10h99"/>${names}`))
  expect(await given(name(line(-0.5, 'Duchy') + line(1, 'of Fen')))).toBe(
    await given(name(line(-0.5, 'Duchy')) + name(line(0.5, 'of Fen'))),
  )
})

it('reads Latin-1 and UTF-16 as it does UTF-8', async () => {
  const saved = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?>${drawing('<text y="15">Forêt</text>')}`
  const expected = hashOf(await fileGiven(Buffer.from(saved('UTF-8'))))
  const wide = () => Buffer.from(`\uFEFF${saved('UTF-16')}`, 'utf16le')
  for (const bytes of [Buffer.from(saved('ISO-8859-1'), 'latin1'), wide(), wide().swap16()])
    expect(hashOf(await fileGiven(bytes))).toBe(expected)
})

it.each([
  '<g>',
  '<style>@media screen { text { display: none } }</style><text y="15">Lich</text>',
  '<style>text:not(.open) { opacity: 0 }</style><text y="15">Lich</text>',
  '<text y="15" style="transform:translate(900px,0)">Lich</text>',
  '<text y="15" style="clip-path:inset(100%)">Lich</text>',
  '<text y="15" fill="rgb(0 0 0 / 0)">Lich</text>',
  '<text y="15">Old <tspan style="opacity:0">Lich</tspan></text>',
  '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Great Hall</div></foreignObject>',
])('leaves out a drawing that it cannot draw as a browser does, and says so: %s', async (content) => {
  vi.mocked(warn).mockClear()
  expect(await givenToPlayers(content)).toBeUndefined()
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('could not be drawn'))
})
