import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { edited, type Point } from '@shared/campaign'
import { area } from '@shared/base/geometry'
import { GREY_JPEG, twoColourPng, webpWith } from '@shared/base/images/testing/files'
import { readPoint } from '@shared/world/veil'
import { writeGeoJson } from '../../../export/geojson'
import { blankCampaign, importFiles } from '../../../testing/importing'
import { valueChanges } from '../../plan/changes'

const box = (x: number, y: number, side: number): Point[] => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y],
]
const feature = (type: string, coordinates: unknown, properties: object | null) => ({
  type: 'Feature',
  geometry: { type, coordinates },
  properties,
})
const collection = (...features: unknown[]) => ({ 'places.geojson': { type: 'FeatureCollection', features } })

describe('GeoJSON', () => {
  it('gives zones with holes, in any letter case', async () => {
    const { dcs, map } = await importFiles(
      collection(
        feature('polygon', [box(0, 0, 100), box(40, 40, 20)], { ' NAME': 'Fen', Activity: 'Village ' }),
        feature('MultiPolygon', [[box(0, 0, 10)], [box(80, 80, 10)]], { name: 'Drowning', shift: '-4' }),
        feature('Point', [85, '85', 3], { name: 'Chapel' }),
        feature('Point', [100, 50], { name: 'Edge' }),
        feature('Point', [50, 50], { name: 'Hole' }),
        { type: 'Feature', geometry: null, properties: { name: 'Crypt', parent: 'Chapel', dark: true } },
      ),
    )
    expect(dcs).toEqual({ Chapel: 11, Edge: 15, Hole: 10, Crypt: 10 })
    expect(map.name).toBe('places')
  })

  it('brings longitudes and latitudes onto a map, and writes them back as they were', async () => {
    const file = collection(
      feature('Point', [-21.94, 64.15], { name: 'A' }),
      feature('Point', [-21.8, 64.1], { name: 'B' }),
    )
    const { locations, map, campaign } = await importFiles(file)
    for (const { pin } of locations)
      expect([pin!.at[0] / map.width, pin!.at[1] / map.height].every((share) => share > 0 && share < 1)).toBe(
        true,
      )
    expect(map.width).toBeLessThan(0.2)
    expect(
      JSON.parse(writeGeoJson(campaign, map)).features.map(({ geometry }) => geometry.coordinates),
    ).toEqual([
      [-21.94, 64.15],
      [-21.8, 64.1],
    ])
    expect((await importFiles(file, { into: campaign })).diff).toEqual([])
  })

  it('goes onto the map that the GM chooses', async () => {
    const into = edited(blankCampaign(), (draft) => draft.put('maps', { id: 'coast', name: 'Coast' }))
    const { locations, campaign } = await importFiles(
      collection(feature('Point', [250, 150], { name: 'A' })),
      { into, ontoMapId: 'coast' },
    )
    expect([campaign.maps.size, locations[0]!.pin]).toEqual([1, { mapId: 'coast', at: [250, 150] }])
  })

  it('repairs a bow tie, names the nameless, and reports the rest by feature', async () => {
    const { zones, errors, notices } = await importFiles(
      collection(
        feature(
          'Polygon',
          [
            [
              [0, 0],
              [10, 10],
              [10, 0],
              [0, 10],
              [0, 0],
            ],
          ],
          null,
        ),
        feature('Point', [1, null], { name: 'Lost' }),
        feature(
          'Polygon',
          [
            [
              [0, 0],
              [1, 1],
              [2, 2],
            ],
          ],
          { name: 'Flat' },
        ),
        feature('Point', [1, 1], { name: 'Odd', activity: 'hamlet' }),
        feature(
          'LineString',
          [
            [0, 0],
            [1, 1],
          ],
          { name: 'Road' },
        ),
      ),
    )
    expect(zones.map(({ name, shape }) => [name, area(shape)])).toEqual([['Zone 1', 50]])
    expect(errors).toMatchObject([
      { row: 2, column: 'coordinates' },
      { row: 3 },
      { row: 4, column: 'activity' },
    ])
    expect(notices).toHaveLength(2)
  })

  it('believes the outline over a stale center and radius', async () => {
    const { zones } = await importFiles(
      collection(feature('Polygon', [box(50, 50, 10)], { name: 'Moved', center: [0, 0], radius: 5 })),
    )
    expect(zones[0]!.shape.kind).toBe('polygon')
  })

  it('names the line of broken JSON', () =>
    expect(importFiles({ 'a.geojson': '{\n"type": "Feature",\n}' })).rejects.toThrow(
      'not valid JSON at line 3',
    ))
})

describe('Azgaar’s map generator', () => {
  // Nine square cells of 100 on a 300 by 300 map: sea at the top left, and an empty wood in the middle.
  const vertices = Array.from({ length: 16 }, (_, i) => ({ p: [(i % 4) * 100, Math.floor(i / 4) * 100] }))
  const cells = Array.from({ length: 9 }, (_, i) => {
    const corner = i + Math.floor(i / 3)
    return {
      v: [corner, corner + 1, corner + 5, corner + 4],
      h: i === 2 ? 5 : 30,
      biome: i === 4 ? 2 : 1,
      pop: i === 4 || i === 2 ? 0 : 50,
      state: 1,
    }
  })
  const people = [0, 0.001, 0.019, 0.02, 0.999, 1, 9.999, 10, 99.999, 100]
  const common = {
    settings: { distanceUnit: 'km', distanceScale: '3', populationRate: '500', urbanization: '2' },
    notes: [
      {
        id: 'marker0',
        name: 'Dungeon',
        legend:
          '<div>Deep &amp; <a href="https://example.invalid">dark</a></div><iframe src="https://example.invalid">x</iframe>',
      },
    ],
  }
  const pack = {
    cells,
    vertices,
    states: [{ name: 'Neutrals' }, { name: 'Wick' }],
    burgs: [
      0,
      ...people.map((population, i) => ({ i: i + 1, name: `T${i}`, x: 20, y: 30, state: 1, population })),
      { i: 99, x: 1, y: 1, removed: true },
    ],
    markers: [
      { i: 0, type: 'dungeons', x: 150, y: 150 },
      { i: 1, type: 'hot-springs', x: 50, y: 250 },
    ],
  }
  const biomes = [
    { name: 'Marine', color: '#000011' },
    { name: 'Grass', color: '#00aa00' },
    { name: 'Wood', color: '#005500' },
  ]
  const versions = {
    older: {
      ...common,
      info: { mapName: 'Isle', mapId: 7 },
      grid: { cellsX: 3, cellsY: 3, spacing: 100 },
      pack,
      biomesData: { name: biomes.map(({ name }) => name), color: biomes.map(({ color }) => color) },
    },
    newer: {
      ...common,
      info: { mapName: 'Isle', mapId: 7, width: 300, height: 300 },
      pack: { ...pack, biomes },
    },
  }

  it.each(Object.entries(versions))(
    'derives the Veil of a world from its people, in the %s layout',
    async (_, world) => {
      const { dcs, map, locations, campaign, problems } = await importFiles({ 'isle.json': world })
      expect(problems).toEqual([])
      expect(Object.values(dcs)).toEqual([10, 12, 12, 15, 15, 18, 18, 20, 20, 25, 10, 12])
      expect(locations[0]!.pin!.at).toEqual([20, 270])
      expect(locations.slice(-2)).toMatchObject([
        { name: 'Dungeon', notes: '', secrets: 'Deep & dark', icon: 'cave' },
        { name: 'Hot springs' },
      ])
      expect(map).toMatchObject({ name: 'Isle', width: 300, scale: { metresPerUnit: 3000, unit: 'km' } })
      expect(readPoint(campaign, map.id, [250, 250]).value).toBe(10)
      const { regions } = map.background as Extract<typeof map.background, { kind: 'regions' }>
      expect(regions.map(({ biome, polygons }) => [biome, area({ kind: 'polygon', polygons })])).toEqual([
        ['Grass', 70_000],
        ['Wood', 10_000],
      ])
      expect((await importFiles({ 'isle.json': world }, { into: campaign })).diff).toEqual([])
    },
  )

  it('reads the Minimal export, which has towns and no land', async () => {
    const { map, locations, notices } = await importFiles({
      'isle.json': { ...common, info: {}, pack: { burgs: pack.burgs } },
    })
    expect([map.background, locations.length, notices]).toEqual([
      null,
      10,
      [expect.stringContaining('no land')],
    ])
  })

  it('reads the cells layer as land and countryside, with a hole where nobody lives', async () => {
    const features = cells.map((_, i) =>
      feature('Polygon', [box((i % 3) - 5, Math.floor(i / 3), 1)], {
        biome: 4,
        population: i === 4 ? 0 : 900_000,
        neighbors: [],
      }),
    )
    const { zones, map } = await importFiles(collection(...features))
    expect(zones.map(({ base, shape }) => [base, area(shape)])).toEqual([['frontier', 8]])
    expect(map.background).toMatchObject({ regions: [{ biome: 'Grassland' }] })
  })
})

describe('Universal VTT', () => {
  const image = twoColourPng(40, 20)
  const file = {
    format: 0.3,
    resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 4, y: 2 }, pixels_per_grid: 10 },
    image: Buffer.from(image).toString('base64'),
  }

  it('gives a map with its image, gzipped or not', async () => {
    const hash = createHash('sha256').update(image).digest('hex')
    for (const files of [{ 'Crypt.dd2vtt': file }, { 'Crypt.dd2vtt.gz': gzipSync(JSON.stringify(file)) }]) {
      const { map, batch } = await importFiles(files)
      expect(map).toMatchObject({
        name: 'Crypt',
        width: 400,
        height: 200,
        grid: { kind: 'square', origin: [50, 150], size: 100, angle: 0 },
        background: { image: { hash, type: 'image/png', width: 40 } },
      })
      expect(batch.images.get(hash)).toEqual(new Uint8Array(image))
    }
  })

  it('updates the picture of a namesake of its size, and leaves one of another size alone', async () => {
    const drawn = (x: number, pixels: number) => ({
      'Crypt.dd2vtt': {
        resolution: { map_size: { x, y: 2 } },
        image: Buffer.from(twoColourPng(x * pixels, 2 * pixels)).toString('base64'),
      },
    })
    const first = await importFiles(drawn(4, 10))
    const sharper = await importFiles(drawn(4, 20), { into: first.campaign })
    expect(valueChanges(first.campaign, sharper.campaign, 'maps', first.map.id)).toEqual([
      { label: 'Background', before: 'A picture', after: 'A picture, redrawn' },
    ])

    const wider = await importFiles(drawn(6, 10), { into: first.campaign })
    expect([...wider.campaign.maps.values()]).toMatchObject([
      first.map,
      { name: 'Crypt (2)', width: 600, height: 200, grid: { size: 100 } },
    ])
    expect(wider.notices.at(-1)).toContain('“Crypt” has another size')
    expect((await importFiles(drawn(6, 10), { into: wider.campaign })).diff).toEqual([])
  })

  it('numbers each copy', async () => {
    let { campaign } = await importFiles({ 'Crypt.dd2vtt': file })
    for (let copies = 0; copies < 2; copies++)
      ({ campaign } = await importFiles({ 'Crypt.dd2vtt': file }, { into: campaign, mode: 'copy' }))
    expect([...campaign.maps.values()].map(({ name }) => name)).toEqual(['Crypt', 'Crypt (2)', 'Crypt (3)'])
  })

  it('leaves alone a namesake of its size that was cropped elsewhere', async () => {
    const { campaign, map } = await importFiles({ 'Crypt.dd2vtt': file })
    const resolution = { ...file.resolution, map_origin: { x: 6, y: 1 } }
    const other = await importFiles({ 'Crypt.dd2vtt': { ...file, resolution } }, { into: campaign })
    expect([...other.campaign.maps.values()]).toMatchObject([map, { name: 'Crypt (2)' }])
  })

  it('knows a map that the GM has renamed', async () => {
    const { campaign, map } = await importFiles({ 'Crypt.dd2vtt': file })
    const into = edited(campaign, (draft) => draft.update('maps', map.id, { name: 'The Old Crypt' }))
    expect((await importFiles({ 'Crypt.dd2vtt': file }, { into })).diff).toEqual([])
  })

  it('refuses a million squares', () =>
    expect(
      importFiles({ 'a.uvtt': { ...file, resolution: { map_size: { x: 1000, y: 1000 } } } }),
    ).rejects.toThrow('1,000,000 cells'))

  it.each([
    ['PNG', image],
    ['WebP', webpWith()],
    ['JPEG', GREY_JPEG],
  ])('takes a whole %s, and refuses one that is cut short', async (_, bytes) => {
    const holding = (part) => importFiles({ 'a.uvtt': { ...file, image: part.toString('base64') } })
    expect((await holding(bytes)).batch.images.size).toBe(1)
    await expect(holding(bytes.subarray(0, -4))).rejects.toThrow('cut short')
  })

  it('refuses an image that is none', () =>
    expect(importFiles({ 'a.uvtt': { ...file, image: btoa('words') } })).rejects.toThrow(/PNG/))
})
