import { describe, expect, test } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { addGeneratedMap, mirrorable, reflectionOf, terrainOn } from '..'

const campaignOf = (fill = () => {}) => edited(emptyCampaign({ name: 'Test' }), fill)
function withRealm(before, style, more = {}) {
  let map
  const background = { kind: 'terrain', seed: 'marrow', style, ...more }
  const campaign = edited(
    before,
    (draft) => void (map = addGeneratedMap(draft, { background, furnished: true })),
  )
  const places = [...campaign.locations.values()].filter(({ pin }) => pin?.mapId === map.id)
  const routes = [...campaign.routes.values()].filter(({ mapId }) => mapId === map.id)
  return { campaign, map, places, routes, crossings: [...campaign.crossings.values()] }
}

describe.each(['adrift', 'underworld', 'tree', 'mirror', 'web'])('the %s style', (style) => {
  const realms = ['a', 'b', 'c'].map((seed) => withRealm(campaignOf(), style, { seed }))

  test('has secret places, each with its own name and on firm ground', () => {
    for (const { map, places } of realms) {
      expect(new Set(places.map(({ name }) => name)).size).toBe(places.length)
      expect(places.length).toBeGreaterThan(5)
      const unfit = places.filter(
        ({ revealed, pin: { at } }) =>
          revealed ||
          terrainOn(map, at) === 'barren' ||
          at[0] < 20 ||
          at[0] > 980 ||
          at[1] < 20 ||
          at[1] > 680,
      )
      expect(unfit).toEqual([])
    }
  })

  test('has paths that join every place', () => {
    for (const { places, routes } of realms) {
      const paths = routes.filter(({ kind }) => kind !== 'river').map(({ path }) => path.map(String))
      const reached = new Set([String(places[0].pin.at)])
      for (const path of paths.flatMap(() => paths))
        if (path.some((at) => reached.has(at))) for (const at of path) reached.add(at)
      expect(places.filter(({ pin }) => !reached.has(String(pin.at)))).toEqual([])
    }
  })

  test('has laws, and ways in even where the campaign has no place yet', () => {
    const [{ campaign, map, crossings }] = realms
    expect(map.laws.time.here).not.toBe(map.laws.time.outside)
    const mapOf = (id) => campaign.locations.get(id).pin?.mapId
    expect(crossings.map(({ fromId, toId }) => [mapOf(fromId), mapOf(toId)])).toEqual(
      Array(3).fill([undefined, map.id]),
    )
  })
})

test('a realm is entered from the material places that suit it, and never from another realm', () => {
  const before = campaignOf((draft) => {
    for (const icon of ['inn', 'cave', 'mill', 'grave', 'town', 'mine'])
      draft.put('locations', { id: icon, name: icon, icon })
    draft.put('maps', { id: 'other', name: 'Other', realm: true })
    draft.put('locations', { name: 'Beyond', icon: 'cave', pin: { mapId: 'other', at: [1, 1] } })
  })
  expect(
    withRealm(before, 'underworld')
      .crossings.map(({ fromId }) => fromId)
      .sort(),
  ).toEqual(['cave', 'grave', 'mine'])
})

test('the campaign’s courts hold seats in a web, and its families do not', () => {
  const before = campaignOf((draft) => {
    draft.put('courts', { id: 'reeds', name: 'The Reed Court', revealed: true })
    draft.put('courts', { id: 'secret', name: 'The Zorblax Court' })
    draft.put('courts', { id: 'family', name: 'The Millers', kind: 'family' })
  })
  const { courts, locations } = withRealm(before, 'web').campaign
  expect(courts.get('reeds').territory.map(({ id }) => locations.get(id).name)).toEqual([
    'Seat of the Reed Court',
  ])
  expect(courts.get('secret').territory).toHaveLength(1)
  expect(JSON.stringify([...locations.values()])).not.toContain('Zorblax')
  expect(courts.get('family').territory).toEqual([])
})

describe('a mirror of a map', () => {
  const before = campaignOf((draft) => {
    const scale = { metresPerUnit: 3, unit: 'mi' }
    draft.put('maps', {
      id: 'fen',
      name: 'Hush',
      width: 400,
      height: 900,
      scale,
      background: { kind: 'terrain', seed: 'fen' },
    })
    draft.put('locations', { id: 'mill', name: 'Hush', icon: 'mill', pin: { mapId: 'fen', at: [100, 250] } })
    draft.put('routes', {
      name: 'Hush',
      mapId: 'fen',
      path: [
        [100, 250],
        [390, 10],
      ],
    })
  })
  const fen = before.maps.get('fen')
  const { campaign, map, places, routes, crossings } = withRealm(before, 'mirror', {
    original: reflectionOf(fen),
  })

  test('has its size, and its places, roads and waters left for right', () => {
    expect(map).toMatchObject({ width: 400, height: 900, scale: fen.scale, realm: true })
    expect(places).toMatchObject([{ icon: 'mill', pin: { at: [300, 250] } }])
    expect(routes).toMatchObject([
      {
        kind: 'road',
        path: [
          [300, 250],
          [10, 10],
        ],
      },
    ])
    expect(crossings).toMatchObject([{ fromId: 'mill', toId: places[0].id }])
    const spots = Array.from({ length: 90 }, (_, step) => [(step % 10) * 40 + 7, step * 10])
    const wet = spots.filter((at) => terrainOn(fen, at) === 'water')
    expect(wet).not.toEqual([])
    expect(spots.filter(([x, y]) => terrainOn(map, [400 - x, y]) === 'water')).toEqual(wet)
  })

  test('takes none of its names', () =>
    expect(JSON.stringify([map, places, routes, crossings])).not.toContain('Hush'))

  test('cannot be mirrored', () => expect(mirrorable(campaign)).toEqual([fen]))

  test('outlives it', () => {
    const after = edited(campaign, (draft) => draft.remove('maps', ['fen']))
    expect(after.maps.get(map.id).background.original).toEqual({ ...reflectionOf(fen), mapId: null })
    expect(after.locations.get(places[0].id)).toEqual(places[0])
  })
})
