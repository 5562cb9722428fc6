import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { world } from '@shared/world/veil/testing/worlds'
import { writeGeoJson } from '../../../export/geojson'
import { importFiles } from '../../../testing/importing'

const rising = (x: number) => [x, x + 10].map((each) => [each, each])
const line = (properties: object, coordinates: unknown, type = 'LineString') => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
})
const read = (features: object[], options = {}) =>
  importFiles({ 'ways.geojson': { type: 'FeatureCollection', features } }, options)

it('writes every line and label, and reads them back as they were', async () => {
  const campaign = world({
    routes: {
      Ley: { kind: 'ley line', path: rising(5), shift: -3, width: 12.5, face: 'spirit', revealed: true },
      Lane: { name: '', path: rising(40) },
      Fen: { kind: 'label', path: [[9, 8]], size: 2 },
    },
  })
  const files = { 'world.geojson': writeGeoJson(campaign, campaign.maps.get('world')) }
  const fresh = await importFiles(files)
  expect([fresh.campaign.routes, fresh.problems]).toEqual([campaign.routes, []])
  expect((await importFiles(files, { into: campaign })).diff).toEqual([])
})

it('reads the lines of other tools, and refuses one that goes nowhere', async () => {
  const { campaign, errors } = await read([
    line({ id: 1, waterway: 'stream', name: 'Beck' }, rising(0)),
    line({ id: 1, group: 'trails' }, [rising(20), rising(40)], 'MultiLineString'),
    line({}, rising(60)),
    line({}, [[1, 1]]),
  ])
  const found = [...campaign.routes.values()].map(({ kind, name }) => `${kind} ${name}`.trim())
  expect(found).toEqual(['river Beck', 'path', 'path', 'road'])
  expect(errors).toMatchObject([{ row: 4, message: expect.stringContaining('two points') }])
})

it('knows a line again by its way, and never takes one nameless line for another', async () => {
  const first = await read([line({}, rising(0))])
  const [id] = first.campaign.routes.keys()
  const into = edited(first.campaign, (draft) => draft.update('routes', id, { name: 'Corpse Road' }))
  expect((await read([line({}, rising(0))], { into })).diff).toEqual([])
  const other = await read([line({}, rising(3))], { into: first.campaign })
  expect([other.campaign.routes.size, other.campaign.routes.get(id)]).toEqual([
    2,
    first.campaign.routes.get(id),
  ])
})
