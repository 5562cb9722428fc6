import { describe, expect, test } from 'vitest'
import { area, distance } from '@shared/base/geometry'
import { edited, emptyCampaign } from '@shared/campaign'
import { readLocation, readPoint } from '@shared/world/veil'
import { addGeneratedMap, fittingMap, layOut, MAP_STYLES, SETTLEMENTS, terrainOn } from '.'

const backgroundOf = (style, more = {}) => ({ kind: 'terrain', seed: 'marrow', style, ...more })
const planOf = (style, more = {}) => ({ ...backgroundOf(style, more), width: 1000, height: 700 })
const generated = (style) =>
  edited(emptyCampaign({ name: 'Test' }), (draft) =>
    addGeneratedMap(draft, { background: backgroundOf(style), furnished: true }),
  )
const everywhere = Array.from({ length: 700 }, (_, index) => [
  (index % 35) * 28 + 20,
  Math.floor(index / 35) * 34 + 20,
])

test.each([
  ['island', 'water'],
  ['marsh', 'marsh'],
  ['mountains', 'mountains'],
  ['steppe', 'plains'],
  ['desert', 'desert'],
  ['tundra', 'barren'],
])('much of the %s style is %s', (style, terrain) => {
  const found = everywhere.map(MAP_STYLES[style].ground(planOf(style)))
  expect(found.filter((each) => each === terrain).length / found.length).toBeGreaterThan(0.3)
})

describe('a furnished region', () => {
  const campaign = generated('island')
  const [map] = campaign.maps.values()
  const [places, routes] = [[...campaign.locations.values()], [...campaign.routes.values()]]

  test('has secret places with names of their own, and roads that keep to the land', () => {
    expect(new Set(places.map(({ name }) => name)).size).toBe(10)
    expect([...places, ...routes].filter(({ revealed }) => revealed)).toEqual([])
    const points = [...places.map(({ pin }) => pin.at), ...routes.flatMap(({ path }) => path)]
    expect(points.filter((at) => terrainOn(map, at) === 'water')).toEqual([])
  })

  test('has the name that it would have had bare', () => {
    const bare = edited(emptyCampaign({ name: 'Test' }), (draft) =>
      addGeneratedMap(draft, { background: backgroundOf('island'), furnished: false }),
    )
    expect([...bare.maps.values(), ...bare.locations.values()].map(({ name }) => name)).toEqual([map.name])
  })

  test('has a way from its town to every place', () => {
    const reached = new Set([`${places.find(({ icon }) => icon === 'town').pin.at}`])
    for (const { path } of routes) if (reached.has(`${path[0]}`)) for (const at of path) reached.add(`${at}`)
    expect(places.filter(({ pin }) => !reached.has(`${pin.at}`))).toEqual([])
  })

  test('has a thinner Veil at its haunted sites than in its settlements, by night', () => {
    const dcs = (haunted) =>
      places
        .filter(({ tags }) => tags.includes('haunted') === haunted)
        .map(({ id }) => readLocation(campaign, id, 0).value)
    expect(dcs(true)).toHaveLength(5)
    expect(Math.max(...dcs(true))).toBeLessThan(Math.min(...dcs(false)) - 5)
  })

  test('has its great woods as zones, which carry their terrain to the rules', () => {
    const wooded = everywhere.filter((at) => readPoint(campaign, map.id, at).terrain === 'forest')
    const drawn = everywhere.filter((at) => terrainOn(map, at) === 'forest')
    expect(wooded.filter((at) => drawn.includes(at)).length).toBeGreaterThan(
      Math.max(drawn.length, wooded.length) / 2,
    )
  })
})

test.each([
  ['village', 15, 80],
  ['town', 500, 2000],
])('a %s has a graveyard, and dry houses of a true size', (style, fewest, most) => {
  const { houses, waters, features } = layOut(planOf(style), SETTLEMENTS[style])
  expect(features.map(({ kind }) => kind)).toContain('grave')
  expect(houses.length).toBeGreaterThan(fewest)
  expect(houses.length).toBeLessThan(most)
  const squareMetres = houses.map((house) => area({ kind: 'polygon', polygons: [[house]] }))
  expect(squareMetres.filter((size) => size < 20 || size > 200)).toEqual([])
  expect(houses.flat().filter((at) => waters.some((water) => water.clearance(at) < 0))).toEqual([])
})

describe('a place’s own map', () => {
  function fitted(place, zones = []) {
    const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
      draft.put('maps', { id: 'map', name: 'Map' })
      for (const [terrain, center] of zones)
        draft.put('zones', {
          name: terrain,
          mapId: 'map',
          terrain,
          shape: { kind: 'circle', center, radius: 100 },
        })
      draft.put('locations', { id: 'place', name: 'Place', pin: { mapId: 'map', at: [500, 300] }, ...place })
    })
    return fittingMap(campaign, campaign.locations.get('place'))
  }

  test.each([
    [{ icon: 'town' }, [], 'town'],
    [{ base: 'city' }, [], 'town'],
    [{ base: 'village' }, [], 'village'],
    [{ icon: 'ruin', base: 'town' }, [], 'grounds'],
    [{ icon: 'castle' }, [], 'grounds'],
    [{ icon: 'castle', base: 'city' }, [], 'town'],
    [{ icon: 'mountain' }, [], 'mountains'],
    [{}, [['marsh', [500, 300]]], 'marsh'],
    [{ pin: null }, [], 'inland'],
  ])('of %j on %j is in the %s style', (place, zones, style) =>
    expect(fitted(place, zones).style).toBe(style),
  )

  test('is mostly wooded in a forest', () => {
    const { style, setting } = fitted({}, [['forest', [500, 300]]])
    const found = everywhere.map(MAP_STYLES[style].ground(planOf(style, { setting })))
    expect(found.filter((each) => each === 'forest').length).toBeGreaterThan(found.length / 2)
  })

  test.each(['town', 'grounds', 'desert'])('has the sea on the same side, as a %s', (style) => {
    const { setting } = fitted({}, [['water', [500, 408]]])
    const ground = MAP_STYLES[style].ground(planOf(style, { setting }))
    expect(distance([Math.cos(setting.shore), Math.sin(setting.shore)], [0, 1])).toBeLessThan(0.01)
    expect(ground([500, 690])).toBe('water')
    expect(ground([500, 300])).not.toBe('water')
  })
})
