import { expect, test } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { addGeneratedMap, terrainOn } from '.'
import { rerollMap } from './reroll'

const generated = (style, seed, furnished = true) =>
  edited(emptyCampaign({ name: 'Test' }), (draft) =>
    addGeneratedMap(draft, { background: { kind: 'terrain', style, seed }, furnished }),
  )
const mapOf = ({ maps }) => [...maps.values()][0]
const rerolled = (campaign, seed) => edited(campaign, (draft) => rerollMap(draft, mapOf(campaign), seed))
const sites = ({ locations }) => [...locations.values()].flatMap(({ pin }) => (pin ? `${pin.at}` : [])).sort()
const paths = ({ routes }) => [...routes.values()].map(({ path }) => path)

test('a rerolled region is that of its new seed, and keeps all that the GM has used', () => {
  const start = generated('island', 'marrow')
  const [town, haunted, linked, untouched] = start.locations.values()
  const worked = edited(start, (draft) => {
    draft.update('locations', town.id, { name: 'Home' })
    draft.put('spirits', { name: 'Wisp', locationId: haunted.id, notes: `From [[${linked.name}]].` })
  })
  const [after, fresh] = [rerolled(worked, 'tallow'), generated('island', 'tallow')]
  expect([sites(after), paths(after), after.zones.size]).toEqual([
    sites(fresh),
    paths(fresh),
    fresh.zones.size,
  ])
  expect([town, haunted, linked, untouched].map(({ id }) => after.locations.get(id)?.name)).toEqual([
    'Home',
    haunted.name,
    linked.name,
    undefined,
  ])
  const bounds = [...after.zones.values()].find(({ name }) => name === `${town.name} bounds`)
  expect(bounds.shape.center).toEqual(after.locations.get(town.id).pin.at)
})

test('a rerolled realm keeps its crossings, and leaves no place in the void', () => {
  const start = generated('adrift', 'marrow')
  const after = rerolled(start, 'tallow')
  expect(after.crossings).toEqual(start.crossings)
  const pins = [...after.locations.values()].flatMap(({ pin }) => pin ?? [])
  expect(pins.filter(({ at }) => terrainOn(mapOf(after), at) === 'barren')).toEqual([])
})

test('a map that the GM furnished gains nothing, and only its stranded pins move', () => {
  const [start, next] = ['marrow', 'tallow'].map((seed) => generated('adrift', seed, false))
  const points = Array.from({ length: 400 }, (_, n) => [(n % 20) * 49 + 7, Math.floor(n / 20) * 34 + 7])
  const isFirm = (campaign, at) => !['barren', 'water'].includes(terrainOn(mapOf(campaign), at))
  const [safe, stranded] = [true, false].map((firm) =>
    points.find((at) => isFirm(start, at) && isFirm(next, at) === firm),
  )
  const pinned = edited(start, (draft) => {
    for (const [id, at] of Object.entries({ safe, stranded }))
      draft.put('locations', { id, name: id, pin: { mapId: mapOf(start).id, at } })
  })
  const { locations, routes } = rerolled(pinned, 'tallow')
  expect([locations.size, routes.size, locations.get('safe').pin.at]).toEqual([2, 0, safe])
  expect(isFirm(next, locations.get('stranded').pin.at)).toBe(true)
})
