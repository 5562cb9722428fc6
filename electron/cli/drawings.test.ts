import { decode } from 'fast-png'
import { expect, it, vi } from 'vitest'
import { hashOf } from '@shared/archive/testing/campaigns'
import { readImageHeader } from '@shared/base/images'
import { edited, emptyCampaign } from '@shared/campaign'
import { playerFile } from '@shared/players/edition'
import { drawSvg } from './drawings'
import { warn } from './output'

vi.mock('./output', () => ({ warn: vi.fn() }))

async function givenToPlayers(content: string) {
  const bytes = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 20">${content}</svg>`)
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

it('leaves out a drawing that cannot be drawn, and says so', async () => {
  expect(await givenToPlayers('<g>')).toBeUndefined()
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('could not be drawn'))
})
