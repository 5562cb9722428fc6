import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { RED_GIF, twoColourPng } from '@shared/base/images/testing/files'
import { playerEdition } from '@shared/players/edition'
import { publish } from '../testing/publishing'
import { readPdf } from '../testing/read-pdf'

/** Each picture is told by its width. */
const [OPEN, SECRET, LEAD] = [16, 24, 32]
const image = (width) => ({ hash: `${width}`.repeat(32), type: 'image/png', width, height: 8 })
const loadPicture = async ({ width }) => ({ type: 'image/png', bytes: twoColourPng(width, 8) })

const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('pictures', { name: 'open.png', image: image(OPEN) })
  draft.put('pictures', { name: 'secret.png', image: image(SECRET) })
  const notes = 'Seen.\n\n![A "wisp"|120](open.png) ||![[secret.png]]|| ![[gone.png]]'
  draft.put('locations', { id: 'mill', name: 'Mill', portrait: image(LEAD), revealed: true })
  draft.put('spirits', { name: 'Wisp', notes, revealed: true })
})

function widthsIn(output) {
  const text = Buffer.from(output).toString('latin1')
  const printed = [...text.matchAll(/\/Subtype \/Image[^]*?\/Width (\d+)/g)].map(([, width]) => Number(width))
  const embedded = [...text.matchAll(/image\/png;base64,([\w+/]+)/g)]
  return [...printed, ...embedded.map(([, data]) => Buffer.from(data, 'base64').readUInt32BE(16))].sort()
}

it.each([
  ['pdf', []],
  ['packet', [LEAD]],
  ['html', []],
  ['foundry-journal', []],
])('%s has the pictures of its texts, and for players only the open ones', async (id, leads) => {
  const options = { loadPicture, locationId: 'mill' }
  const { output, warnings } = await publish(id, campaign, options)
  expect(widthsIn(output)).toEqual([OPEN, SECRET, ...leads])
  expect(warnings).toEqual(['The picture “gone.png” could not be found.'])
  const told = await publish(id, playerEdition(campaign), { ...options, edition: 'player' })
  expect([widthsIn(told.output), told.warnings]).toEqual([[OPEN, ...leads], []])
})

it('prints the pictures of a rollable table in the book, and not their names', async () => {
  const notes = '|d2|Sky|\n|-|-|\n|1|Fog ![[open.png]]|\n|2|Rain %%![[secret.png]]%%|'
  const rolled = edited(campaign, (draft) => draft.put('notes', { name: 'Weather', notes, revealed: true }))
  const options = { loadPicture, spirits: [] }
  const gm = await publish('book', rolled, options)
  const told = await publish('book', playerEdition(rolled), { ...options, edition: 'player' })
  expect([widthsIn(gm.output), widthsIn(told.output)]).toEqual([[OPEN, SECRET, LEAD].sort(), [OPEN, LEAD]])
  expect((await readPdf(told.output)).text).not.toMatch(/Secret|\.png/)
})

it('keeps a picture’s width and label, and gives Foundry a secret one in a secret block', async () => {
  const [{ text }] = JSON.parse((await publish('foundry-journal', campaign, { loadPicture })).text).pages
  expect(text.content).toContain('<img alt="A &quot;wisp&quot;" width="120"')
  expect(/<section class="secret".*?<\/section>/.exec(text.content).map(widthsIn)).toEqual([[SECRET]])
})

it('prints the rest, with a warning, where a PDF cannot hold a picture', async () => {
  const loadGif = async () => ({ type: 'image/gif', bytes: RED_GIF })
  const { output, warnings } = await publish('pdf', campaign, { loadPicture: loadGif })
  expect((await readPdf(output)).text).toContain('Seen.')
  expect(warnings).toContainEqual(expect.stringContaining('cannot print GIF pictures'))
})

it.each([
  ['pictures', '![[tall.png]]\n\nSeen.\n\n'.repeat(12)],
  ['an embed', '![[Tales]]'],
])('prints all of a statblock that is long for its %s, from the first page', async (_, notes) => {
  const long = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('pictures', { name: 'tall.png', image: { ...image(OPEN), width: 400, height: 400 } })
    draft.put('notes', { name: 'Tales', notes: 'Seen.\n\n'.repeat(12) + 'Heard.\n\n'.repeat(150) })
    draft.put('spirits', { name: 'Wisp', notes: `${notes}\n\nFinis.` })
  })
  const loadTall = async () => ({ type: 'image/png', bytes: twoColourPng(16, 16) })
  const { pages, text } = await readPdf((await publish('pdf', long, { loadPicture: loadTall })).output)
  expect(pages[0].pieces.map(({ str }) => str)).toContain('Wisp')
  expect(text.match(/Seen|Finis/g)).toEqual([...Array(12).fill('Seen'), 'Finis'])
})
