import { expect, it } from 'vitest'
import { withoutSecrets } from '@shared/base/secrets'
import { edited, emptyCampaign } from '@shared/campaign'
import { STARTING_CALENDAR } from '@shared/world/calendar'
import { readLocation } from '@shared/world/veil'
import { addListedPlaces, readPlaceList } from './place-list'

it('makes places of a pasted list, with their notes, activity and nesting', () => {
  const text =
    '1. Marrow (Village): eel traps: hundreds\r\n\t- The Inn – warm\r\n\t\t* Cellar\r\n\t- Well\r\n\r\n-\r\n2) Stoke-on-Fen (ruined)'
  const campaign = edited(emptyCampaign({ name: 'Fen', calendar: STARTING_CALENDAR }), (draft) =>
    addListedPlaces(draft, readPlaceList(text)),
  )
  const rows = [...campaign.locations.values()].map(({ id, name, notes, parentId }) => [
    name,
    notes,
    campaign.locations.get(parentId)?.name,
    readLocation(campaign, id).steps[0].value,
  ])
  expect(rows).toEqual([
    ['Marrow', 'eel traps: hundreds', undefined, 15],
    ['The Inn', 'warm', 'Marrow', 15],
    ['Cellar', '', 'The Inn', 15],
    ['Well', '', 'Marrow', 15],
    ['Stoke-on-Fen (ruined)', '', undefined, 10],
  ])
})

it.each([
  ['## The North', { name: 'The North' }],
  ['Marrow (village), eel traps', { name: 'Marrow', base: 'village', notes: 'eel traps' }],
  ['龍の谷：谷の村', { name: '龍の谷', notes: '谷の村' }],
  ['- **Marrow (village):** eel traps', { name: 'Marrow', base: 'village', notes: 'eel traps' }],
  ['- [[Places/Marrow|Marrow]] — near [[Fen]]', { name: 'Marrow', notes: 'near [[Fen]]' }],
  ['Marrow (village) (Secret: a cult)', { name: 'Marrow', base: 'village', notes: '(Secret: a cult)' }],
  ['St. Orla’s (Holy): a well', { name: 'St. Orla’s', holy: true, notes: 'a well' }],
  ['Crypt (dark and holy ground)', { name: 'Crypt', dark: true, holy: true }],
  ['Marrow (village, dark) (sacred)', { name: 'Marrow', base: 'village', dark: true, sacred: true }],
  ['Stones (north) (place of power)', { name: 'Stones (north)', sacred: true }],
  ['Tower (dark, ruined)', { name: 'Tower (dark, ruined)' }],
  ['a. The Well', { name: 'The Well' }],
  ['iv) The Well', { name: 'The Well' }],
  ['1.2. The Well', { name: 'The Well' }],
  ['○ The Well', { name: 'The Well' }],
  ['A. Finch’s shop', { name: 'A. Finch’s shop' }],
  ['Mill %%lair%%: old', { name: 'Mill %%lair%%', notes: 'old' }],
  ['Mill: a cult #secret', { name: 'Mill', notes: 'a cult #secret' }],
])('reads the line %s', (line, place) => {
  expect(readPlaceList(line)).toMatchObject([place])
})

it.each([
  'Mill %%lair: ghouls%%',
  'Mill ||lair - ghouls||',
  'Mill (Secret: ghouls)',
  'Mill [GM: ghouls]',
  'Mill *GM: ghouls*',
  'Mill <!-- lair: ghouls -->',
  'Mill. Secret: ghouls',
  'Mill (False: ghouls)',
  'Mill - GM note: ghouls',
  'Mill\n  - **Secret:** ghouls',
  'Mill: old\nSecret — ghouls',
])('keeps the secret in %j, and keeps it from players', (text) => {
  const [{ name, notes }, ...others] = readPlaceList(text)
  expect(others).toEqual([])
  expect(name + notes).toContain('ghouls')
  expect(withoutSecrets(name)).toMatch(/^Mill\.?$/)
  expect(withoutSecrets(notes)).not.toMatch(/lair|ghouls/)
})

it('gives a secret on a line of its own to the place that it is inside', () => {
  expect(readPlaceList('Mill: old\n  Loft\n  Secret: ghouls\n  Cellar')).toMatchObject([
    { name: 'Mill', notes: 'old\n\nSecret: ghouls', depth: 0 },
    { name: 'Loft', notes: '', depth: 1 },
    { name: 'Cellar', notes: '', depth: 1 },
  ])
})

it.each([
  ['Well\r\nMill: %%ghouls\r\nin the loft%%', 'Line 2 has a secret part that does not end on that line.'],
  ['Mill\n\n: old', 'Line 3 has no name.'],
  ['name\tactivity', 'Line 1 is from a spreadsheet.'],
  ['x'.repeat(301), 'more than 300 letters'],
  ['Mill\n'.repeat(2001), 'at most 2,000 places'],
])('refuses a faulty list, and says why (%#)', (text, reason) => {
  expect(() => readPlaceList(text)).toThrow(reason)
})
