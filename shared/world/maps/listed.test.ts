import { expect, it } from 'vitest'
import { fromDocument } from '@shared/campaign'
import { isListedOn, listedOuterId } from '.'

const on = (mapId) => ({ mapId, at: [1, 1] })
const campaign = fromDocument({
  settings: [{ name: 'Fen' }],
  maps: [
    { id: 'world', name: 'World', width: 10, height: 10 },
    { id: 'streets', name: 'Streets', width: 10, height: 10, locationId: 'town' },
  ],
  locations: [
    { id: 'town', pin: on('world') },
    { id: 'inn', pin: on('streets') },
    { id: 'cellar', parentId: 'inn' },
    { id: 'market', parentId: 'town' },
    { id: 'rumour' },
  ].map((place) => ({ ...place, name: place.id })),
})
const listedOn = (mapId) =>
  [...campaign.locations.values()].filter((place) => isListedOn(campaign, place, campaign.maps.get(mapId)))

it.each([
  ['world', ['town', 'market', 'rumour']],
  ['streets', ['inn', 'cellar', 'market']],
])('lists beside %s its own places, and those that could be pinned on it', (mapId, ids) => {
  expect(listedOn(mapId).map(({ id }) => id)).toEqual(ids)
})

it('puts at the top a place whose outer one is not listed', () => {
  const listed = new Set(['inn', 'cellar', 'market'])
  expect(listedOn('streets').map((place) => listedOuterId(campaign, place, listed))).toEqual([
    null,
    'inn',
    null,
  ])
})
