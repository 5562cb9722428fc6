import { expect, it } from 'vitest'
import { byName } from '@shared/base/text'
import { readLocation } from '@shared/world/veil'
import { world } from '@shared/world/veil/testing/worlds'
import { wordFilter } from '@shared/base/word-filter'
import { filterLocations, NO_FILTERS, sortLocations, searchTextOf } from './filters'

const campaign = world({
  locations: {
    'Well 10': { parentId: 'Sídhe', shift: -3 },
    'Well 2': { base: 0, tags: ['ford'] },
    Sídhe: { base: 'town', sacred: true },
  },
  veilChanges: { Murder: { locationId: 'Well 2', amount: 4, start: 0 } },
})
const all = [...campaign.locations.values()]
const read = (id) => readLocation(campaign, id)
const names = (locations) => locations.map(({ name }) => name)

it.each([
  ['sidhe well', ['Well 10']],
  ['MURDER ford', ['Well 2']],
  ['-3', ['Well 10']],
])('searches for %s', (typed, expected) =>
  expect(wordFilter([...campaign.locations.keys()], searchTextOf(campaign))(typed)).toEqual(expected),
)

it.each([
  [{ withinId: 'Sídhe' }, ['Well 10', 'Sídhe']],
  [{ only: 'sacred', highestDc: 15 }, ['Well 10']],
  [{ only: 'changed' }, ['Well 2']],
])('filters by %j', (filters, expected) =>
  expect(names(filterLocations(campaign, all, { ...NO_FILTERS, ...filters }, read))).toEqual(expected),
)

it.each([
  ['name', false, ['Sídhe', 'Well 2', 'Well 10']],
  ['dc', true, ['Sídhe', 'Well 10', 'Well 2']],
  ['base', false, ['Well 10', 'Well 2', 'Sídhe']],
  ['shift', true, ['Sídhe', 'Well 2', 'Well 10']],
])('sorts by %s', (by, descending, expected) =>
  expect(names(sortLocations(campaign, all.toSorted(byName), { by, descending }, read))).toEqual(expected),
)
