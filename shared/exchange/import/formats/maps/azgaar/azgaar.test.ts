import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { discard, edited, toDocument, type Campaign, type Point } from '@shared/campaign'
import { area } from '@shared/base/geometry'
import { twoColourPng } from '@shared/base/images/testing/files'
import { playerEdition } from '@shared/players/edition'
import { repicture } from '@shared/world/maps'
import { groundOf } from '@shared/world/travel/ground'
import { blankCampaign, importFiles } from '../../../../testing/importing'
import { valueChanges } from '../../../plan/changes'

// Three by three cells of 100, all inland, so that none is added or dropped. The right column is another state.
const points = Array.from({ length: 9 }, (_, i) => [50 + (i % 3) * 100, 50 + Math.floor(i / 3) * 100])
const boundary = [50, 150, 250].flatMap((at) => [
  [at, -50],
  [at, 350],
  [-50, at],
  [350, at],
])
/** What a zone loses when a quarter of each edge is cut from its four corners. */
const CORNERS = (4 * 25 * 25) / 2
const BURGS = [
  { i: 1, name: 'Ash', x: 20, y: 30, population: 0.5, state: 1 },
  { i: 2, name: 'Elm', x: 250, y: 60, population: 2, state: 2 },
  { i: 3, name: 'Oak', x: 120, y: 220, population: 2, state: 1 },
]
const SVG = `<svg id="map">\n<defs><path id="textPath_label4" d="M10,280L90,280"/></defs>
<g id="routes"><g id="roads"><path id="road0" d="M20,30C40,30,90,40,150,50C170,50,200,60,250,60"/></g></g>
<text id="label4"><textPath><tspan>Grey</tspan><tspan>Fells</tspan></textPath></text></svg>`

function save({ burgs = BURGS, mapId = 7, seed = 5, legend = 'A <b>wight</b>', parts = {} } = {}) {
  const each = (value) => points.map((_, i) => (value.call ? value(i) : value)).join()
  const lines = Object.assign(Array(36).fill(''), {
    0: `1.71|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2022-1-1|${seed}|300|300|${mapId}`,
    1: 'km|3|square|m|2|°C|||||||1000|1||||||{}|Isle',
    3: '#000011,#00aa00|0,50|Marine,Grass',
    4: JSON.stringify([
      { id: 'burg1', name: 'Ash', legend },
      { id: 'river1', name: 'Lode', legend: 'A nixie' },
    ]),
    5: SVG,
    6: JSON.stringify({ spacing: 100, cellsX: 3, cellsY: 3, boundary, points, features: [0] }),
    7: each(30),
    9: each(1),
    10: each(2),
    14: '[{"name":"Neutrals"},{"name":"Wick"},{"name":"Tol"}]',
    15: JSON.stringify([{}, ...burgs]),
    16: each(1),
    21: each(5),
    25: each((i) => (i % 3 === 2 ? 2 : 1)),
    32: '[{"i":1,"name":"Lode","type":"River","discharge":90,"cells":[4,3,-1]}]',
    ...parts,
  })
  return { 'Isle.map': lines.join('\r\n') }
}
const table = (...rows: string[]) => ({ 'towns.csv': ['Id,Burg,State,Population,X,Y', ...rows].join('\n') })
const TABLE = table('1,Ash,Wick,500,20,30', '2,Elm,Tol,2000,250,60', '3,Oak,Wick,2000,120,220')
const burg = (campaign: Campaign, i: number) =>
  [...campaign.locations.values()].find(({ id }) => id.endsWith(`burg-${i}`))!
const changed = (i: number, change: object) =>
  BURGS.map((each) => (each.i === i ? { ...each, ...change } : each))
const first = await importFiles(save())

describe('an Azgaar save', () => {
  it('gives land, lines, names and hidden legends', () => {
    const { map, zones, campaign, problems } = first
    expect(problems).toEqual([])
    expect(map).toMatchObject({
      name: 'Isle',
      scale: { metresPerUnit: 3000 },
      background: { relief: { columns: 3 } },
    })
    expect(zones.map(({ name, shape }) => [name, area(shape)])).toEqual([
      ['Countryside of Wick', 60_000 - CORNERS],
      ['Countryside of Tol', 30_000 - CORNERS],
    ])
    expect(burg(campaign, 1)).toMatchObject({
      pin: { at: [20, 270] },
      notes: '',
      secrets: 'A wight',
      revealed: false,
    })
    expect(first.notes).toMatchObject([{ name: 'Lode', folder: 'Isle', notes: '', secrets: 'A nixie' }])
    const [river, road, border, ...labels] = campaign.routes.values()
    expect([river!.name, river!.path[0], river!.path.at(-1)]).toEqual(['Lode River', [150, 150], [0, 150]])
    expect(road).toMatchObject({
      kind: 'road',
      path: [
        [20, 270],
        [150, 250],
        [250, 240],
      ],
    })
    expect(border!.path.map(([x]) => x)).toEqual([200, 200, 200, 200, 200])
    expect(labels.map(({ name }) => name)).toEqual(['Wick', 'Tol', 'Grey Fells'])
  })

  it('leaves each road of an older save on its course when another is deleted', async () => {
    const both = SVG.replace('</g></g>', '<path id="road1" d="M20,30L120,220"/></g></g>')
    const first = await importFiles(save({ parts: { 5: both } }))
    const later = save({ parts: { 5: both.replace(/<path id="road0"[^>]*>/, '') } })
    const { campaign } = await importFiles(later, { into: first.campaign })
    expect([...campaign.routes.values()].filter(({ kind }) => kind === 'road')).toEqual([
      first.campaign.routes.get(`${first.map.id}-route-road1`),
    ])
  })

  it('says in the preview that the land is redrawn, under a picture too', async () => {
    const higher = save({ parts: { 7: Array(9).fill(60).join() } })
    for (const picture of [{}, { 'Isle.png': twoColourPng(300, 300) }]) {
      const { campaign: into, map } = await importFiles({ ...save(), ...picture })
      const { campaign } = await importFiles(higher, { into })
      expect(valueChanges(into, campaign, 'maps', map.id)).toMatchObject([
        { before: 'Imported land', after: 'Imported land, redrawn' },
      ])
    }
  })

  it('tells roads, trails and sea routes apart', async () => {
    const routes = ['roads', 'trails', 'searoutes'].map((group, i) => ({
      i,
      group,
      points: points.slice(0, 2),
    }))
    const { campaign } = await importFiles(save({ parts: { 37: JSON.stringify(routes) } }))
    const kinds = [...campaign.routes.values()].map(({ kind }) => kind)
    expect(kinds.slice(1, 4)).toEqual(['road', 'path', 'sea route'])
  })

  it('reads its burgs as towns when places are asked for', async () =>
    expect(burg((await importFiles(TABLE, { as: 'locations' })).campaign, 2).name).toBe('Elm'))

  it('changes nothing when it comes again, gzipped, with other line ends, or as its burgs', async () => {
    const text = save({ mapId: 8 })['Isle.map']
    for (const files of [{ 'Isle.gz': gzipSync(text) }, { 'a.map': text.replaceAll('\r', '') }, TABLE])
      expect(await importFiles(files, { into: first.campaign })).toMatchObject({ diff: [], problems: [] })
  })

  it.each([
    [{ 'a.map': save()['Isle.map'].slice(0, 900) }, 'cut off or damaged'],
    [save({ parts: { 16: '1,1' } }), 'cut off or damaged'],
    [save({ parts: { 6: `{"spacing":1,"points":[${Array(200_001).fill(0)}]}` } }), 'more than 200,000 cells'],
    [{ 'bundle.js.map': '{"version":3}' }, 'is not a map saved by Azgaar'],
    [{ 'e1m1.map': '{\n"classname" "worldspawn"\n}' }, 'is not a map saved by Azgaar'],
  ])('refuses what is not whole (%#)', (files, message) =>
    expect(importFiles(files)).rejects.toThrow(message),
  )

  it.each([
    ['1.66', 32],
    ['1.7', 35],
    ['1.99.03', 37],
    ['1.147.1', 47],
  ])('refuses a save of version %s that stops short of its part %i', async (version, last) => {
    const text = save({
      parts: { 0: `${version}|File can be loaded in azgaar|2022-1-1|5|300|300|7`, [last]: '[]' },
    })['Isle.map']
    const upTo = (part: number) => ({ 'a.map': text.split('\r\n', part + 1).join('\r\n') })
    expect((await importFiles(upTo(last))).locations).toHaveLength(3)
    await expect(importFiles(upTo(last - 1))).rejects.toThrow('cut off or damaged')
  })
})

describe('a second import', () => {
  it('follows what the generator changed, and keeps what the GM did', async () => {
    const into = edited(first.campaign, (draft) => {
      draft.put('locations', {
        ...burg(first.campaign, 1),
        name: 'Ashen',
        base: 9,
        secrets: 'Mine',
        revealed: true,
      })
      draft.put('locations', { ...burg(first.campaign, 2), notes: 'Fair day', shift: -2 })
      draft.put('zones', { ...first.zones[0]!, name: 'Home', base: 'city' })
      draft.put('maps', { ...first.map, name: 'My isle' })
    })
    expect((await importFiles(save(), { into })).diff).toEqual([])
    const burgs = [
      { ...BURGS[0]!, name: 'Ashby', x: 25, population: 50 },
      { ...BURGS[1]!, name: 'Elmet', y: 70, population: 20 },
    ]
    const later = save({ burgs, mapId: 9, legend: 'A ghoul' })
    const { campaign, notices } = await importFiles(later, { into })
    expect([campaign.maps.size, campaign.locations.size, campaign.routes.size]).toEqual([1, 3, 6])
    expect(burg(campaign, 1)).toMatchObject({
      name: 'Ashen',
      base: 9,
      secrets: 'Mine',
      revealed: true,
      pin: { at: [25, 270] },
    })
    expect(burg(campaign, 2)).toMatchObject({
      name: 'Elmet',
      base: 'city',
      notes: 'Fair day',
      shift: -2,
      pin: { at: [250, 230] },
    })
    expect(notices).toEqual([
      expect.stringContaining('“Ashen” (“Ashby” there)'),
      expect.stringContaining('both changed “Ashen”'),
      expect.stringContaining('no longer has “Oak”'),
    ])
    expect((await importFiles(later, { into: campaign })).diff).toEqual([])
  })

  it('follows a town into another state and rank, unless the GM has tagged it', async () => {
    const into = edited(first.campaign, (draft) =>
      draft.update('locations', burg(first.campaign, 3).id, { tags: ['haunted'] }),
    )
    const states = '[{"name":"Neutrals"},{"name":"Wyke"},{"name":"Tol"}]'
    const later = save({ burgs: changed(2, { state: 1, capital: 1 }), parts: { 14: states } })
    const { locations, notices } = await importFiles(later, { into })
    expect(locations.map(({ icon, tags }) => [icon, ...tags])).toEqual([
      ['village', 'Wyke'],
      ['castle', 'Wyke', 'capital'],
      ['town', 'haunted'],
    ])
    expect(notices).toEqual([expect.stringContaining('both changed “Oak”')])
  })

  it('takes what a table of burgs adds or changes, and keeps what it has no column for', async () => {
    const header = 'Id,Burg,State,Capital,Port,Culture,Population'
    const listing = (culture: string) => ({ 'a.csv': `${header}\n2,Elm,Neutrals,,port,${culture},2000` })
    let into = first.campaign
    for (const files of [listing('Fen'), listing('Hill'), TABLE])
      into = (await importFiles(files, { into })).campaign
    expect(burg(into, 2)).toMatchObject({ tags: ['port'], custom: { Culture: 'Hill', Population: '2,000' } })
  })

  it('does not bring back what the GM deleted', async () => {
    const into = edited(first.campaign, (draft) => draft.remove('locations', [burg(first.campaign, 3).id]))
    expect((await importFiles(save(), { into })).diff).toEqual([])
  })

  it('keeps another world apart, and a copy', async () => {
    const burgs = BURGS.map((each) => ({ ...each, name: `New ${each.name}`, x: each.x + 40 }))
    const other = await importFiles(save({ burgs, mapId: 8, seed: 6 }), { into: first.campaign })
    const copy = await importFiles(save(), { into: first.campaign, mode: 'copy' })
    for (const { campaign } of [other, copy])
      expect([campaign.maps.size, campaign.locations.size, campaign.zones.size]).toEqual([2, 6, 4])
  })

  it.each([7, 8])(
    'says so when world %i of the same seed has other towns, and numbers its map',
    async (mapId) => {
      const burgs = BURGS.map((each) => ({ ...each, name: `New ${each.name}`, x: each.x + 40 }))
      const later = save({ burgs, mapId })
      const { campaign, notices } = await importFiles(later, { into: first.campaign })
      expect([...campaign.maps.values()].map(({ name }) => name)).toEqual(['Isle', 'Isle (2)'])
      expect(notices).toEqual([expect.stringMatching(/not those of “Isle”.* added as “Isle \(2\)”/)])
      expect(await importFiles(later, { into: campaign })).toMatchObject({ diff: [], notices: [] })
    },
  )

  it('gives land to a world that came as a table, and keeps the GM’s pins beside their towns', async () => {
    const { campaign: towns, map } = await importFiles(TABLE)
    const into = edited(towns, (draft) =>
      draft.put('locations', { id: 'own', name: 'Own', pin: { mapId: map.id, at: burg(towns, 1).pin!.at } }),
    )
    const { campaign, locations, map: after } = await importFiles(save(), { into })
    expect([campaign.maps.size, after.name, after.height]).toEqual([1, 'Isle', 300])
    expect(locations.map(({ pin }) => pin!.at)).toEqual([
      [20, 270],
      [250, 240],
      [120, 80],
      [20, 270],
    ])
  })

  it('adds a town or road that has only the number of an old one, which stays as it is', async () => {
    const road = `${first.map.id}-route-road0`
    const into = edited(first.campaign, (draft) => {
      for (const { id } of first.locations) draft.update('locations', id, { revealed: true, notes: 'Mine' })
      draft.update('routes', road, { revealed: true })
    })
    const [ash, elm, oak] = BURGS
    const burgs = [
      { ...ash, name: 'Lair', y: 280 },
      { ...elm, x: 210 },
      { ...oak, name: 'Yew' },
    ]
    const later = save({ burgs, parts: { 5: SVG.replace(/d="M20,30[^"]*"/, 'd="M20,280L120,220"') } })
    const { campaign, locations, notices } = await importFiles(later, { into })
    expect(locations.map(({ name, pin, notes, revealed }) => [name, pin!.at, notes, revealed])).toEqual([
      ['Ash', [20, 270], 'Mine', true],
      ['Elm', [210, 240], 'Mine', true],
      ['Yew', [120, 80], 'Mine', true],
      ['Lair', [20, 20], '', false],
    ])
    expect([...campaign.routes.values()].filter(({ kind }) => kind === 'road')).toMatchObject([
      into.routes.get(road)!,
      { revealed: false, path: { length: 2 } },
    ])
    expect(notices).toEqual([expect.stringMatching(/no longer has .*“Ash”/)])
    expect((await importFiles(later, { into: campaign })).diff).toEqual([])
    const back = await importFiles(save(), { into: campaign })
    expect(back.locations.map(({ name }) => name)).toEqual(['Ash', 'Elm', 'Oak', 'Lair'])
  })

  it('knows a locked town under its new number, and adds one that has a deleted town’s', async () => {
    const into = edited(first.campaign, (draft) => draft.remove('locations', [burg(first.campaign, 2).id]))
    const burgs = [
      { ...BURGS[2]!, i: 1, population: 3 },
      { i: 2, name: 'Fir', x: 200, y: 200, population: 1, state: 2 },
    ]
    const { campaign } = await importFiles(save({ burgs }), { into })
    expect(burg(campaign, 3)).toMatchObject({ name: 'Oak', custom: { Population: '3,000' } })
    const later = save({ burgs: [...burgs, { ...burgs[1]!, i: 3, name: 'Box', x: 60 }] })
    const last = await importFiles(later, { into: campaign })
    expect(last.locations.map(({ name }) => name)).toEqual(['Ash', 'Oak', 'Fir', 'Box'])
    expect((await importFiles(later, { into: last.campaign })).diff).toEqual([])
  })

  it('follows a moved town onto a picture that has been turned', async () => {
    const motion = { angle: Math.PI / 2, by: [300, 0] as Point }
    const into = edited(first.campaign, (draft) =>
      repicture(
        draft,
        first.map,
        { hash: 'a'.repeat(64), type: 'image/png', width: 9, height: 9 },
        { width: 300, height: 300, motion },
      ),
    )
    expect((await importFiles(save(), { into })).diff).toEqual([])
    const { campaign } = await importFiles(save({ burgs: changed(1, { x: 60 }) }), { into })
    expect(burg(campaign, 1).pin!.at.map(Math.round)).toEqual([30, 60])
  })

  it('leaves the pins of a world from version 0.2.0 where a new picture has put them', async () => {
    const mapId = 'azgaar-7'
    const into = edited(blankCampaign(), (draft) => {
      const map = draft.put('maps', { id: mapId, name: 'Isle', width: 300, height: 300 })
      draft.put('locations', { id: `${mapId}-burg-1`, name: 'Ash', pin: { mapId, at: [20, 270] } })
      const image = { hash: 'a'.repeat(64), type: 'image/png', width: 300, height: 400 } as const
      repicture(draft, map, image, { ...image, motion: { angle: 0, by: [0, 100] } })
    })
    expect(burg((await importFiles(save(), { into })).campaign, 1).pin!.at).toEqual([20, 370])
  })

  it('updates a world from version 0.2.0', async () => {
    const into = edited(blankCampaign(), (draft) => {
      const mapId = 'azgaar-3'
      draft.put('maps', {
        id: mapId,
        name: 'Isle',
        width: 300,
        height: 310,
        background: { kind: 'regions', regions: [] },
      })
      draft.put('zones', {
        id: 'z',
        mapId,
        name: 'Home',
        shape: {
          kind: 'polygon',
          polygons: [
            [
              [
                [0, 10],
                [200, 10],
                [200, 310],
                [0, 310],
              ],
            ],
          ],
        },
      })
      for (const { i, name, x, y } of BURGS)
        draft.put('locations', {
          id: `${mapId}-burg-${i}`,
          name: i === 3 ? 'My oak' : name,
          notes: 'A wight',
          base: i === 3 ? 'wilderness' : 'village',
          custom: { Population: '500' },
          pin: { mapId, at: [i === 3 ? 400 / 3 : x, 310 - y] },
        })
    })
    const later = save({ burgs: changed(2, { x: 240 }) })
    const { campaign, locations, zones } = await importFiles(later, { into })
    expect(locations.map(({ name, base, pin, secrets }) => [name, base, pin!.at, secrets])).toEqual([
      ['Ash', 'village', [20, 270], ''],
      ['Elm', 'town', [240, 240], ''],
      ['My oak', 'wilderness', [400 / 3, 80], ''],
    ])
    expect(zones.map(({ name }) => name)).toEqual(['Home', 'Countryside of Tol'])
    expect((await importFiles(later, { into: campaign })).diff).toEqual([])
  })
})

describe('a world whose map was deleted', () => {
  const deleted = edited(first.campaign, (draft) => {
    draft.update('locations', burg(first.campaign, 1).id, { notes: 'Mine' })
    discard(draft, 'maps', [first.map.id], 0)
  })
  const emptied = edited(deleted, (draft) => draft.remove('trash', [...deleted.trash.keys()]))
  const pins = ({ locations }: Campaign) => [...locations.values()].map(({ name, pin }) => [name, pin?.at])
  const PINS = [
    ['Ash', [20, 270]],
    ['Elm', [250, 240]],
    ['Oak', [120, 80]],
  ]

  it.each([
    ['from the trash', deleted, 7],
    ['once the trash is empty', emptied, 7],
    ['saved anew', emptied, 8],
  ])('comes again whole, and pins the towns that it left: %s', async (_, into, mapId) => {
    const { campaign, zones, notes, problems } = await importFiles(save({ mapId }), { into })
    expect(problems).toEqual([])
    expect(pins(campaign)).toEqual(PINS)
    expect(burg(campaign, 1).notes).toBe('Mine')
    expect([zones.length, notes.length, campaign.routes.size]).toEqual([2, 1, first.campaign.routes.size])
    expect((await importFiles(save({ mapId }), { into: campaign })).diff).toEqual([])
  })

  it('knows a town that the GM renamed, but not another that has its number', async () => {
    const into = edited(deleted, (draft) => draft.update('locations', burg(deleted, 1).id, { name: 'Mine' }))
    const { campaign } = await importFiles(save({ burgs: changed(3, { name: 'Yew' }) }), { into })
    expect(pins(campaign)).toEqual([['Mine', [20, 270]], PINS[1], ['Oak', undefined], ['Yew', [120, 80]]])
  })

  it('brings its towns again if they were deleted too', async () => {
    const into = edited(deleted, (draft) => discard(draft, 'locations', [...deleted.locations.keys()], 0))
    const { campaign, zones } = await importFiles(save(), { into })
    expect([pins(campaign), zones.length]).toEqual([PINS, 2])
  })

  it('leaves its towns alone when a copy is asked for', async () => {
    const { campaign } = await importFiles(save(), { into: deleted, mode: 'copy' })
    expect(pins(campaign)).toEqual([...pins(deleted), ...PINS])
  })
})

describe('regenerated rivers', async () => {
  const flowing = (...rivers: [string, number[]][]) =>
    save({ parts: { 32: JSON.stringify(rivers.map(([name, cells], at) => ({ i: at + 1, name, cells }))) } })
  const riversOf = ({ routes }: Campaign) =>
    [...routes.values()].flatMap(({ kind, name }) => (kind === 'river' ? name : [])).sort()
  const [before, after] = [flowing(['Lode', [0, 1]], ['Cam', [3, 4]]), flowing(['Ouse', [7, 8]])]
  const { campaign: old, map } = await importFiles(before)

  it('take the place of the old ones, which go to the trash, as often as the files are swapped', async () => {
    const { campaign, notices } = await importFiles(after, { into: old })
    expect([riversOf(campaign), campaign.trash.size]).toEqual([['Ouse'], 1])
    expect(notices).toEqual([expect.stringMatching(/2 lines .* trash/)])
    expect(await importFiles(after, { into: campaign })).toMatchObject({ diff: [], notices: [] })
    let into = campaign
    for (const files of [before, after, before, after, before]) {
      into = (await importFiles(files, { into })).campaign
      expect(riversOf(into)).toEqual(files === after ? ['Ouse'] : ['Cam', 'Lode'])
    }
  })

  it.each([
    { name: 'Mine' },
    { path: points.slice(0, 2) },
    { size: 3 },
    { width: 5 },
    { shift: -2 },
    { face: 'spirit' },
    { revealed: true },
  ])('leave a river that the GM drew, or gave %j', async (change) => {
    const ids = [`${map.id}-river-1`, `${map.id}-river-2`]
    const into = edited(old, (draft) => {
      for (const id of ids) draft.update('routes', id, change)
      draft.put('routes', { id: 'own', mapId: map.id, kind: 'river', path: points.slice(0, 2) })
    })
    const { campaign } = await importFiles(after, { into })
    for (const id of [...ids, 'own']) expect(campaign.routes.get(id)).toEqual(into.routes.get(id))
    expect(riversOf(campaign)).toContain('Ouse')
  })
})

describe('a nameless road whose number has gone to another', () => {
  const id = `${first.map.id}-route-road0`
  const running = (course: string) => save({ parts: { 5: SVG.replace(/d="M20,30[^"]*"/, `d="${course}"`) } })
  const elsewhere = running('M20,280L120,220')
  const roadsOf = ({ routes }: Campaign) => [...routes.values()].filter(({ kind }) => kind === 'road')
  const added = {
    face: 'both',
    size: 0.5,
    path: [
      [20, 20],
      [120, 80],
    ],
  }

  it.each([
    { path: points.slice(0, 2) },
    { kind: 'ley line' },
    { size: 3 },
    { width: 5 },
    { face: 'spirit' },
  ])('stays where it is if the GM gave it %j', async (change) => {
    const into = edited(first.campaign, (draft) => draft.update('routes', id, change))
    const { campaign } = await importFiles(elsewhere, { into })
    expect(campaign.routes.get(id)).toEqual(into.routes.get(id))
    expect(roadsOf(campaign).at(-1)).toMatchObject(added)
    expect((await importFiles(elsewhere, { into: campaign })).diff).toEqual([])
  })

  it('does not keep the other out if the GM deleted it, nor come back when it is only redrawn', async () => {
    const into = edited(first.campaign, (draft) => discard(draft, 'routes', [id], 0))
    const { campaign } = await importFiles(elsewhere, { into })
    expect(roadsOf(campaign)).toMatchObject([added])
    const redrawn = await importFiles(running('M20,30L150,50L250,90'), { into })
    expect(roadsOf(redrawn.campaign)).toEqual([])
  })

  it('does not keep the other out once it has left the trash, nor come back unchanged', async () => {
    const into = edited(first.campaign, (draft) => draft.remove('routes', [id]))
    expect((await importFiles(save(), { into })).diff).toEqual([])
    const { campaign } = await importFiles(elsewhere, { into })
    expect(roadsOf(campaign)).toMatchObject([added])
    expect((await importFiles(elsewhere, { into: campaign })).diff).toEqual([])
  })

  it('brings no new river onto the GM’s own picture', async () => {
    const { campaign: into } = await importFiles(
      { ...save(), 'Isle.png': twoColourPng(600, 600) },
      { into: first.campaign },
    )
    const later = save({ parts: { 32: '[{"i":1,"name":"Ouse","cells":[7,8]}]' } })
    expect((await importFiles(later, { into })).campaign.routes).toEqual(into.routes)
  })
})

describe('the table of burgs', () => {
  it('does not tell players the name of a hidden map through a revealed town', async () => {
    const { campaign } = await importFiles({ 'Atlantis.csv': TABLE['towns.csv'] })
    const shown = edited(campaign, (draft) =>
      draft.update('locations', burg(campaign, 1).id, { revealed: true }),
    )
    const told = JSON.stringify(toDocument(playerEdition(shown)))
    expect(told).toContain('Ash')
    expect(told).not.toContain('Atlantis')
  })

  it('reads a spreadsheet’s numbers, and names a row that it cannot', async () => {
    const { locations, errors } = await importFiles({
      'a.csv': 'Burg;Population;X;Y;Id\nAsh;12.400;20,5;30;1\nElm;many;1;1;2',
    })
    expect(locations).toMatchObject([
      { base: 'city', custom: { Population: '12,400' }, pin: { at: [20.5, 75] } },
    ])
    expect(errors).toMatchObject([{ row: 3, column: 'Population' }])
  })
})

it('takes the notes that the newest versions keep on states, religions and the rest', async () => {
  const parts = {
    4: '',
    14: JSON.stringify([{ i: 0 }, { i: 1, name: 'West', note: 'Cursed' }, { i: 2, name: 'East' }]),
    29: JSON.stringify([
      { i: 1, name: 'Old Way', note: '<p>Heresy</p>' },
      { i: 2, note: 'Gone', removed: true },
    ]),
  }
  const { campaign, zones, notes } = await importFiles(
    save({ burgs: [{ ...BURGS[0], note: 'Sunk' }], parts }),
  )
  expect([burg(campaign, 1).secrets, zones[0].secrets]).toEqual(['Sunk', 'Cursed'])
  expect(notes).toMatchObject([{ name: 'Old Way', secrets: 'Heresy' }])
})

describe('the GM’s own picture', () => {
  it('lies under the pins, and stays through later imports', async () => {
    const { map, campaign } = await importFiles({ ...save(), 'Isle.png': twoColourPng(60, 60) })
    expect(map).toMatchObject({ width: 300, height: 300, background: { image: { width: 60 } } })
    expect([...campaign.routes.values()].map(({ kind }) => kind)).toEqual(['road'])
    expect((await importFiles(save(), { into: campaign })).diff).toEqual([])
  })

  // The world is 300 pixels square, at 3 km to each.
  it.each([
    [600, 601, null, 1500],
    [100, 100, null, 9000],
    [600, 400, null, undefined],
    [600, 600, { metresPerUnit: 7, unit: 'm' } as const, 7],
  ])(
    'is given a scale at %i by %i, if it has the world’s shape and none of its own',
    async (width, height, scale, metres) => {
      const image = { hash: 'a'.repeat(64), type: 'image/png', width, height } as const
      const into = edited(blankCampaign(), (draft) =>
        draft.put('maps', {
          id: 'own',
          name: 'Mine',
          width,
          height,
          scale,
          background: { kind: 'image', image },
        }),
      )
      const { map, campaign } = await importFiles(save(), { into, ontoMapId: 'own' })
      expect(map.scale?.metresPerUnit).toBe(metres)
      expect((await importFiles(save(), { into: campaign })).diff).toEqual([])
    },
  )

  it('leaves the ground as it is for travel, however it comes', async () => {
    // The top left cell is a mountain.
    const peaked = save({ parts: { 7: '90,30,30,30,30,30,30,30,30' } })
    const ground = (campaign: Campaign, ...spots: Point[]) =>
      spots.map(groundOf(campaign, [...campaign.maps.values()][0]!))
    const pictured = await importFiles({ ...peaked, 'Isle.png': twoColourPng(60, 60) })
    expect(ground(pictured.campaign, [50, 250], [50, 50])).toEqual(['mountains', 'plains'])

    // A quarter turn to the left, with new ground to the right.
    const { campaign, map } = await importFiles(peaked)
    const image = { hash: 'a'.repeat(64), type: 'image/png', width: 400, height: 300 } as const
    const turned = edited(campaign, (draft) =>
      repicture(draft, map, image, { ...image, motion: { angle: Math.PI / 2, by: [300, 0] } }),
    )
    expect(ground(turned, [50, 50], [50, 250], [350, 50])).toEqual(['mountains', 'plains', null])
    expect(ground((await importFiles(save(), { into: turned })).campaign, [50, 50])).toEqual(['plains'])
  })

  it('sends an earlier import’s names and borders to the trash, except those that the GM has changed', async () => {
    const into = edited(first.campaign, (draft) => {
      draft.update('routes', `${first.map.id}-label-4`, { name: 'Black Fells' })
      draft.update('routes', `${first.map.id}-name-1`, { revealed: true })
    })
    const files = { ...save(), 'Isle.png': twoColourPng(60, 60) }
    const { campaign, notices } = await importFiles(files, { into })
    expect([...campaign.routes.values()].map(({ kind, name }) => name || kind)).toEqual([
      'road',
      'Black Fells',
    ])
    expect(campaign.trash.size).toBe(1)
    expect(notices.join()).toContain('will go to the trash')
    expect((await importFiles(files, { into: campaign })).diff).toEqual([])
  })

  it('is the whole world, however the generator’s view was zoomed', async () => {
    const svg = '<svg width="800" height="500"><g id="viewbox" transform="translate(-9,-4) scale(3)"/></svg>'
    const { batch } = await importFiles({ ...save(), 'Isle.svg': svg }, { into: first.campaign })
    expect(new TextDecoder().decode([...batch.images.values()][0])).toBe(
      '<svg width="300" height="300"><g id="viewbox"/></svg>',
    )
  })

  it('is refused if it is of another shape', () =>
    expect(importFiles({ ...save(), 'a.png': twoColourPng(60, 40) })).rejects.toThrow(
      'not the shape of this world',
    ))
})
