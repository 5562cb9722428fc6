import { expect, test } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { sigilOf } from '@shared/players/edition'
import { marksIn, plantedCampaign } from '@shared/players/edition/testing/planted'
import { framedExtent, keptOn, planProjection, steeringSchema, wholeMap } from '.'

const campaign = edited(emptyCampaign({ name: 'Coast' }), (draft) => {
  const fog = { strokes: [{ lifts: true, radius: 200, path: [[200, 300]] }] } as never
  draft.put('maps', { id: 'coast', name: 'Coast', width: 1600, height: 900, revealed: true, fog })
  const place = (name, x, rest = {}) =>
    draft.put('locations', { id: name, name, revealed: true, pin: { mapId: 'coast', at: [x, 300] }, ...rest })
  place('Inn', 100)
  place('Lair', 150, { revealed: false })
  place('Stair', 200, { face: 'spirit', spiritName: 'The Way Down' })
  place('Tower', 900)
  draft.put('spirits', {
    id: 'wisp',
    name: 'Wisp',
    revealed: true,
    looks: 'Haunts **[[Inn]]** and [[Lair]].%% Lies.%%',
  })
})
const plan = (steering = {}, edit = (draft): unknown => draft) =>
  planProjection(edited(campaign, edit), steeringSchema.parse(steering))
const partyAt = (x) => (draft) => draft.updateSettings({ scene: { party: { mapId: 'coast', at: [x, 300] } } })

test('shows what is revealed, clear of the fog, on this face and in the frame', () => {
  expect(plan().map.description).toBe('Map of Coast, showing Inn')
  expect(plan({ side: 'spirit' }).map.description).toBe('Map of Coast, showing Inn, Stair')
  expect(plan({ framings: { coast: { center: [1200, 300], zoom: 2 } } }).map.description).toBe('Map of Coast')
})

test('shows the party unless it is under fog', () => {
  expect(plan({}, partyAt(390)).map.chart.party.at).toEqual([390, 300])
  expect(plan({}, partyAt(410)).map).toMatchObject({
    chart: { party: null },
    description: 'Map of Coast, showing Inn',
  })
})

test('shows no map that is hidden, wholly fogged or gone', () => {
  for (const patch of [{ revealed: false }, { fog: {} }])
    expect(plan({}, (draft) => draft.update('maps', 'coast', patch)).map).toBeNull()
  expect(plan({ mapId: 'deleted' }).map).toBeNull()
})

test('shows a revealed spirit’s looks with their emphasis, without secrets', () => {
  const steering = { beingId: 'wisp' }
  const runs = [{ text: 'Haunts ' }, { text: 'Inn', bold: true }, { text: ' and ???.' }]
  expect(plan(steering).being).toEqual({
    name: 'Wisp',
    looks: [{ marker: '', depth: 0, runs }],
    portrait: null,
    sigil: sigilOf(campaign.spirits.get('wisp'), campaign),
  })
  expect(plan(steering, (draft) => draft.update('spirits', 'wisp', { revealed: false })).being).toBeNull()
})

const pageOf = (notes, page = 0, revealed = true) =>
  plan({ handout: { table: 'notes', id: 'letter' }, page }, (draft) =>
    draft.put('notes', { id: 'letter', name: 'Letter', notes, revealed }),
  ).note

const [LEAD, OPEN, SECRET] = ['1', '2', '3'].map((digit) => ({
  hash: digit.repeat(64),
  type: 'image/gif',
  width: 8,
  height: 8,
}))

const shownOf = (table, { page = 0, picture = undefined, revealed = true }) =>
  plan({ handout: { table, id: 'shown', picture }, page }, (draft) => {
    draft.put('pictures', { name: 'open.gif', image: OPEN })
    draft.put('pictures', { name: 'secret.gif', image: SECRET })
    const notes = 'Before ![[open.gif]]\n\n||![[secret.gif]]||\n\nAfter'
    draft.put(table, {
      id: 'shown',
      name: 'Shown',
      portrait: LEAD,
      notes,
      secrets: '![[secret.gif]]',
      revealed,
    })
  }).note

test.each(['mortals', 'locations', 'courts', 'notes'])(
  'pages through the pictures and words of %s',
  (table) => {
    const pages = [0, 1, 2].map((page) => shownOf(table, { page }))
    expect(pages.map((page) => [linesOf(page), page.picture])).toEqual([
      [['Before '], LEAD],
      [[], OPEN],
      [['After'], LEAD],
    ])
  },
)

test('gives an icon in a table no page, and a larger picture one after the table', () => {
  const notes = '| A | B |\n|-|-|\n| ![[open.gif]] | Safe |\n| ![[open.gif\\|400]] | Map |\n| x | Run |'
  const pages = [0, 1, 9].map(
    (page) =>
      plan({ handout: { table: 'notes', id: 'shown' }, page }, (draft) => {
        draft.put('pictures', { name: 'open.gif', image: OPEN })
        draft.put('notes', { id: 'shown', name: 'Shown', notes, revealed: true })
      }).note,
  )
  expect(pages.map(({ blocks, picture }) => [blocks.length, picture])).toEqual([
    [4, null],
    [0, OPEN],
    [0, OPEN],
  ])
})

test('shows a picture by itself only while it is an open one of a revealed record', () => {
  for (const picture of [LEAD, OPEN]) {
    expect(shownOf('notes', { picture: picture.hash })).toEqual({ name: 'Shown', blocks: [], picture })
    expect(shownOf('notes', { picture: picture.hash, revealed: false })).toBeNull()
  }
  expect(shownOf('notes', { picture: SECRET.hash })).toBeNull()
})

const linesOf = ({ blocks }) => blocks.map(({ runs }) => runs.map(({ text }) => text).join(''))

test('shows a revealed note with its emphasis and lists, without secrets', () => {
  const notes = '# Come\n\n- to **[[Inn]]**%% A trap.%%\n  1. _not_ [[Lair]]\n\n<b>Soon</b>'
  expect(pageOf(notes)).toEqual({
    name: 'Letter',
    picture: null,
    blocks: [
      { marker: '', depth: 0, runs: [{ text: 'Come', bold: true }] },
      { marker: '• ', depth: 1, runs: [{ text: 'to ' }, { text: 'Inn', bold: true }] },
      { marker: '1. ', depth: 2, runs: [{ text: 'not', italics: true }, { text: ' ???' }] },
      { marker: '', depth: 0, runs: [{ text: '<b>Soon</b>' }] },
    ],
  })
  expect(pageOf(notes, 0, false)).toBeNull()
  expect(pageOf('').blocks).toEqual([])
})

test('keeps the marks of struck words, since it draws no line through them', () => {
  expect(pageOf('~~Safe~~').blocks[0].runs).toEqual([{ text: '~~' }, { text: 'Safe' }, { text: '~~' }])
})

test('shows a table as rows of cells, and a link to the web as its words', () => {
  const { blocks } = pageOf('| Boat | Fare |\n|-|-|\n| [Punt](https://example.com) | 2 |')
  expect(blocks.map(({ cells }) => cells)).toEqual([
    [[{ text: 'Boat', bold: true }], [{ text: 'Fare', bold: true }]],
    [[{ text: 'Punt' }], [{ text: '2' }]],
  ])
})

test('gives a table’s longer words a wider column, and so fits twelve such rows on a page', () => {
  const { blocks } = pageOf(
    `| d6 | Rumour |\n|-|-|\n${'| 1 | A bell rings under the mere at night |\n'.repeat(11)}`,
  )
  expect([blocks.length, blocks[0].shares]).toEqual([12, [8, 30]])
})

test('a page holds no more than twelve lines of 29 Japanese characters', () => {
  const notes = '白い狐が沼を渡った。'.repeat(70)
  const pages = [0, 1, 2].map((page) => linesOf(pageOf(notes, page)).join(''))
  expect(pages.join('')).toBe(notes)
  expect(pages.filter(({ length }) => length > 12 * 29)).toEqual([])
})

test('an item that runs over the page keeps its emphasis, and has one bullet', () => {
  const notes = `- **${'Row on. '.repeat(100)}Stop.**`
  expect(pageOf(notes, 0).blocks).toMatchObject([{ marker: '• ', depth: 1, runs: [{ bold: true }] }])
  expect(pageOf(notes, 1).blocks).toEqual([
    { marker: '', depth: 1, runs: [{ text: expect.stringMatching(/^Row on.*Stop\.$/), bold: true }] },
  ])
})

test.each(['The tide turns at dusk. ', 'tide ', '潮', 'Tide\n\n'])(
  'turns many a %j into pages, and loses none',
  (part) => {
    const notes = Array.from({ length: 300 }, (_, index) => part + index).join('')
    const pages = [
      ...new Set(Array.from({ length: 60 }, (_, page) => linesOf(pageOf(notes, page)).join('\n\n').trim())),
    ]
    expect(pages.join('').replace(/\s/g, '')).toBe(notes.replace(/\s/g, ''))
    expect(pages.filter((text) => text.length > 750 || text.split('\n').length > 12)).toEqual([])
  },
)

test('a blank screen shows nothing', () => {
  expect(plan({ blank: true, beingId: 'wisp', veil: true })).toEqual({
    map: null,
    being: null,
    note: null,
    veil: null,
  })
})

test('the hint of the Veil is the same for five DCs together, and still on holy ground', () => {
  const hint = (base, holy = false) =>
    plan({ veil: true }, (draft) => {
      draft.update('locations', 'Inn', { base, holy })
      draft.updateSettings({ scene: { locationId: 'Inn' } })
    }).veil
  expect([0, 4, 5, 10, 15, 19, 20, 99].map((dc) => hint(dc).stir).join(' ')).toBe(
    'torn torn thin restless faint faint still still',
  )
  expect(hint(10)).toEqual(hint(14))
  expect(hint(3, true)).toEqual(hint(20))
  expect(plan().veil).toBeNull()
})

test('of marks in every field, only names, looks and a note’s text are told', () => {
  const told = (id) => {
    const { map, ...rest } = planProjection(
      plantedCampaign(),
      steeringSchema.parse({ mapId: id, beingId: id, handout: { table: 'notes', id }, veil: true }),
    )
    return marksIn(JSON.stringify([{ ...map, chart: null }, rest]))
  }
  expect(told('hidden')).toEqual([])
  expect(told('shown')).toEqual([
    'shown.locations.name',
    'shown.maps.name',
    'shown.notes.name',
    'shown.notes.notes',
    'shown.spirits.looks',
    'shown.spirits.name',
  ])
})

test('a frame is 16:9, holds the whole map when zoomed out, and stays on it when zoomed in', () => {
  const map = { ...campaign.maps.get('coast'), width: 900, height: 900 }
  const extent = (framing) => framedExtent(map, keptOn(map, framing)).map(Math.round)
  expect(extent(wholeMap(map))).toEqual([-350, 0, 1250, 900])
  expect(extent({ center: [0, 0], zoom: 0.2 })).toEqual([-350, 0, 1250, 900])
  expect(extent({ center: [-50, 5000], zoom: 4 })).toEqual([0, 675, 400, 900])
})
