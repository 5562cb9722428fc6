import { expect, it } from 'vitest'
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
])('reads the line %s', (line, place) => {
  expect(readPlaceList(line)).toMatchObject([place])
})

it.each([
  ['Mill\n\n: old', 'Line 3 has no name.'],
  ['name\tactivity', 'Line 1 is from a spreadsheet.'],
  ['x'.repeat(301), 'more than 300 letters'],
  ['Mill\n'.repeat(2001), 'at most 2,000 places'],
])('refuses a faulty list, and says why (%#)', (text, reason) => {
  expect(() => readPlaceList(text)).toThrow(reason)
})
