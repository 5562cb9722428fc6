import { expect, it, vi } from 'vitest'
import { Draft, edited, turnInto } from '@shared/campaign'
import { importFiles } from '../../../testing/importing'

const AS_PLACES = { pageChoices: [{ by: 'folder', name: 'Misc', becomes: 'locations' }] }

const mapped = (marker) => ({
  'Fen/Misc/Marsh.md': `\`\`\`leaflet\nid: marsh\nimage: [[marsh.svg]]\nbounds: [[0, 0], [90, 90]]\nmarker: default, ${marker}, , Well\n\`\`\``,
  'Fen/marsh.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>',
})

it('passes over the campaign as often for fifty turned notes as for two', async () => {
  async function passesFor(count) {
    const files = Object.fromEntries(
      Array.from({ length: count }, (_, at) => [`Fen/Misc/Page ${at}.md`, `Words ${at}`]),
    )
    const into = (await importFiles(files)).campaign
    const reads = vi.spyOn(Draft.prototype, 'campaign', 'get')
    const { locations, notes } = await importFiles(files, { into, ...AS_PLACES })
    const passes = reads.mock.calls.length
    reads.mockRestore()
    expect([locations.map(({ custom }) => custom), notes]).toEqual([Array(count).fill({}), []])
    return passes
  }
  expect(await passesFor(50)).toBe(await passesFor(2))
})

it('keeps one map for a note that an import turns into a place', async () => {
  const first = await importFiles(mapped('10, 20'))
  const { campaign, locations } = await importFiles(mapped('10, 20'), { into: first.campaign, ...AS_PLACES })
  expect(locations.map(({ name }) => name).sort()).toEqual(['Marsh', 'Well'])
  const marsh = locations.find(({ name }) => name === 'Marsh')
  expect([...campaign.maps.values()]).toMatchObject([{ id: first.map.id, locationId: marsh.id }])
})

it('goes on following the markers of a note that was turned here', async () => {
  const { campaign, notes } = await importFiles(mapped('10, 20'))
  const into = edited(campaign, (draft) => turnInto(draft, { table: 'notes', id: notes[0].id }, 'spirits', 0))
  const again = await importFiles(mapped('30, 45'), { into })
  expect([again.campaign.maps.size, again.locations]).toMatchObject([1, [{ pin: { at: [45, 30] } }]])
})

it('takes the GM’s word on a conflict in a note that is being turned', async () => {
  const page = (text) => ({ 'Fen/Misc/Mill.md': text, 'Fen/Lore.md': 'The flood came twice.' })
  const { campaign, notes } = await importFiles(page('It turns.'))
  const { id } = notes.find(({ name }) => name === 'Mill')
  const options = {
    into: edited(campaign, (draft) => draft.update('notes', id, { notes: 'It stopped.' })),
    ...AS_PLACES,
  }
  const { records } = await importFiles(page('It burned.'), options)
  const [{ key }] = records.flatMap(({ conflicts }) => conflicts)
  const { locations } = await importFiles(page('It burned.'), {
    ...options,
    resolutions: { [key]: 'theirs' },
  })
  expect(locations).toMatchObject([{ notes: 'It burned.' }])
})
