import { expect, test, vi } from 'vitest'
import { imagesOf, readCampaignFile, writeCampaignFile } from '@shared/archive'
import { edited, emptyCampaign } from '@shared/campaign'
import { hashOf } from '@shared/archive/testing/campaigns'
import { picturesSaying } from '@shared/base/images/testing/files'
import { playerEdition, playerFile } from '.'

const bytes = picturesSaying('HUSH').png
const portrait = { hash: hashOf(bytes), type: 'image/png', width: 8, height: 8 }

const fileWith = (revealed: boolean) => ({
  campaign: edited(emptyCampaign({ name: 'Test' }), (draft) =>
    draft.put('locations', { id: 'mill', name: 'Mill', portrait, revealed }),
  ),
  images: new Map([[portrait.hash, bytes]]),
})

test('a place’s picture is kept in a campaign file', async () => {
  const { campaign, images } = fileWith(false)
  const read = await readCampaignFile(await writeCampaignFile(campaign, images))
  expect(read.campaign.locations.get('mill').portrait).toEqual(portrait)
  expect([...read.images.get(portrait.hash)]).toEqual([...bytes])
})

test('players get a place’s picture only once it is revealed, and only its pixels', async () => {
  expect((await playerFile(fileWith(false), vi.fn())).images.size).toBe(0)
  const { campaign, images } = await playerFile(fileWith(true), vi.fn())
  const given = images.get(campaign.locations.get('mill').portrait.hash)
  expect(new TextDecoder().decode(bytes)).toContain('HUSH')
  expect(new TextDecoder().decode(given)).not.toContain('HUSH')
})

test('players get no SVG from the command, wherever it is used, and the GM is told', async () => {
  const drawing = picturesSaying('HUSH')['svg+xml']
  const image = { hash: hashOf(drawing), type: 'image/svg+xml', width: 16, height: 8 }
  const campaign = edited(fileWith(true).campaign, (draft) => {
    const pictured = { background: { kind: 'image', image }, spiritImage: image }
    draft.put('maps', { id: 'fen', name: 'Fen', width: 16, height: 8, revealed: true, ...pictured })
    draft.put('pictures', { name: 'Seal.svg', image })
    draft.put('notes', {
      id: 'letter',
      name: 'Letter',
      notes: 'Sealed.![[Seal.svg|300]]',
      portrait: image,
      revealed: true,
    })
  })
  const warn = vi.fn()
  const images = new Map([
    [portrait.hash, bytes],
    [image.hash, drawing],
  ])
  const file = await playerFile({ campaign, images }, warn)
  expect(imagesOf(file.campaign).map(({ type }) => type)).toEqual(['image/png'])
  expect([file.images.size, file.campaign.maps.size, file.campaign.notes.size]).toEqual([1, 1, 1])
  expect(file.campaign.notes.get('letter').notes).toBe('Sealed.')
  expect(warn.mock.calls).toEqual([[expect.stringContaining('1 SVG left out')]])
})

const editionOf = (note) =>
  playerEdition(
    edited(emptyCampaign({ name: 'Test' }), (draft) => {
      draft.put('pictures', { id: 'The lich', name: 'The lich.png', image: portrait })
      draft.put('notes', { id: 'letter', name: 'Letter', revealed: true, ...note })
    }),
  )

const name = `picture-${portrait.hash.slice(0, 12)}.png`

test.each([
  ['See ![[The lich.png]].', `See ![](${name}).`],
  ['![[art/the lich.png|A lich|300]]', `![300](${name})`],
  ['![A lich|20x30](../The%20lich.png "A lich") ![[Gone.png]]', `![20](${name})`],
  ['| A |\n| - |\n| ![[The lich.png\\|40]] |', `| A |\n| - |\n| ![40](${name}) |`],
  ['%%![[The lich.png|1]]%%![[The lich.png|2]]', `![2](${name})`],
])('players get the picture in %j, but not its name or label', (notes, told) => {
  const edition = editionOf({ notes })
  expect(edition.notes.get('letter').notes).toBe(told)
  expect([...edition.pictures.values()]).toEqual([{ id: name, name, image: portrait }])
  expect(playerEdition(edition)).toEqual(edition)
})

test.each([
  { notes: '![[The lich.png]]', revealed: false },
  { secrets: '![[The lich.png]]' },
  { notes: '![[The lich.png|DM map]]' },
  { notes: '||![[The lich.png]]||' },
  { notes: '> [!secret]\n> ![[The lich.png]]' },
  { notes: '<!-- ![](The%20lich.png) -->' },
  { notes: '`![[The lich.png]]`' },
  { notes: '[[The lich.png]] ![](https://example.com/The%20lich.png)' },
  { name: 'Letter ![[The lich.png]]' },
])('players get no picture from %j', (note) => expect(editionOf(note).pictures.size).toBe(0))
