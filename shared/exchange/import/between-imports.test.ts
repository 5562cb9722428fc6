import { cloneDeepWith, isSubset, pickBy } from 'es-toolkit'
import { expect, it } from 'vitest'
import { discard, edited, restoreDiscarded, turnInto, type Campaign, type Draft } from '@shared/campaign'
import { afterEdit } from '@shared/testing/laws'
import { CALENDAR_SHAPES, changeCalendar } from '@shared/world/calendar'
import { fitPicture, repicture } from '@shared/world/maps'
import { blankCampaign, importFiles } from '../testing/importing'
import { asJson, asTable, asVtt, battleMap, burgs, world } from '../testing/small-maps'
import calendarium from './formats/calendars/testing/calendarium.json'
import fantasy from './formats/calendars/testing/fantasy-calendar.json'
import simple from './formats/calendars/testing/simple-calendar.json'

const feature = (name, type, coordinates) => ({
  type: 'Feature',
  properties: { name },
  geometry: { type, coordinates },
})
const ring = [0, 90, 90, 0].map((x, at) => [x, at === 2 ? 80 : 0])
const geoJson = {
  type: 'FeatureCollection',
  features: [
    feature('Ash', 'Point', [10, 20]),
    feature('Elm', 'Point', [70, 30]),
    feature('Fen', 'Polygon', [ring]),
    feature('Way', 'LineString', ring.slice(1)),
  ],
}

const TABLES = ['maps', 'locations', 'zones', 'routes', 'notes', 'events']
const IMAGE = { hash: 'a'.repeat(64), type: 'image/png', width: 40, height: 30 }
const WORDS = 'The GM wrote this'

const each = (act) => (draft, table, ids) => ids.forEach((id) => act(draft, table, id))
const patching = (patch) => each((draft, table, id) => draft.update(table, id, patch))
const anotherMap = (draft: Draft) => draft.put('maps', { id: 'other', name: 'Other' }).id
const aPlace = (draft: Draft) => draft.put('locations', { id: 'own', name: 'Own' }).id

/** What a GM can do to some records, and the tables that it can be done to. */
const ACTS = {
  delete: [TABLES, (draft, table, ids) => discard(draft, table, ids, 0)],
  'delete for good': [
    TABLES,
    (draft, table, ids) => draft.remove('trash', [discard(draft, table, ids, 0).id]),
  ],
  rename: [TABLES, each((draft, table, id) => draft.update(table, id, { name: `Mine ${id}` }))],
  unpin: [['locations'], patching({ pin: null })],
  'pin elsewhere': [
    ['locations'],
    each((draft, table, id) => draft.update(table, id, { pin: { mapId: anotherMap(draft), at: [1, 2] } })),
  ],
  nest: [['locations'], each((draft, table, id) => draft.update(table, id, { parentId: aPlace(draft) }))],
  turn: [
    ['locations', 'notes'],
    each((draft, table, id) => turnInto(draft, { table, id }, table === 'notes' ? 'locations' : 'notes', 0)),
  ],
  'make a realm': [['maps'], patching({ realm: true })],
  'give to a place': [
    ['maps'],
    each((draft, table, id) => draft.update(table, id, { locationId: aPlace(draft) })),
  ],
  'remove the picture': [['maps'], patching({ background: null })],
  'turn the picture': [
    ['maps'],
    each((draft, table, id) => {
      const map = draft.get(table, id)
      const marks = [0.2, 0.8].map((share) => [share, share])
      repicture(draft, map, IMAGE, fitPicture(map, IMAGE, marks, marks.toReversed()))
    }),
  ],
  'take Earth’s calendar': [
    ['events'],
    (draft) => changeCalendar(draft, blankCampaign().settings.calendar, 'dates'),
  ],
  'take a shape of calendar': [
    ['events'],
    (draft) => changeCalendar(draft, CALENDAR_SHAPES[0].make(), 'dates'),
  ],
}

const all = (campaign: Campaign) => TABLES.flatMap((table) => [...campaign[table].values()])
const wordsField = (record) => ['notes', 'description', 'text'].find((key) => key in record)
const written = (campaign: Campaign) =>
  edited(campaign, (draft) => {
    for (const table of TABLES)
      for (const record of campaign[table].values())
        if (wordsField(record)) draft.update(table, record.id, { [wordsField(record)]: WORDS })
  })
const withWords = (campaign: Campaign) =>
  all(campaign).filter((record) => JSON.stringify(record).includes(WORDS))
const ownWords = (campaign: Campaign) => [
  ...withWords(campaign).map(({ id }) => id),
  ...all(campaign).flatMap(({ name }) => (name.startsWith('Mine') ? name : [])),
]

const restored = (campaign: Campaign) =>
  [...campaign.trash.keys()].reduce(
    (now, id) => afterEdit(now, (draft) => restoreDiscarded(draft, id)),
    campaign,
  )

/** How many of each kind of thing came from the file. A place may have become a note. */
const census = (campaign: Campaign) =>
  [['maps'], ['locations', 'notes'], ['zones'], ['routes'], ['events']].map(
    (tables) =>
      tables.flatMap((table) => [...campaign[table].keys()]).filter((id) => !['own', 'other'].includes(id))
        .length,
  )
const hasMore = (a: Campaign, b: Campaign) => census(a).some((total, at) => total > census(b)[at])

/** The file as it is saved later, with other figures and words but the same things. */
const CHANGES = { mapId: 8, side: 40, X: 3, Population: '900', legend: 'A lich', description: 'New' }
const changed = (file) =>
  cloneDeepWith(file, (value, key) => (key === 'coordinates' && value[0] === 10 ? [12, 20] : CHANGES[key]))

// `adds` is the act after which the file is meant to bring its record anew.
it.each([
  { format: 'an Azgaar world', file: world, write: asJson },
  { format: 'a table of burgs', file: burgs, write: asTable },
  { format: 'a Universal VTT map', file: battleMap, write: asVtt, adds: 'turn the picture' },
  { format: 'a GeoJSON map', file: geoJson, write: asJson, adds: 'turn' },
  { format: 'Fantasy Calendar', file: fantasy, write: asJson },
  { format: 'Calendarium', file: calendarium, write: asJson },
  { format: 'Simple Calendar', file: simple, write: asJson },
])(
  'imports $format again, whatever the GM has done to it',
  { timeout: 60_000 },
  async ({ file, write, adds }) => {
    const imported = async (json, into?) => (await importFiles(write(json), { into })).campaign
    const first = written(await imported(file))
    const faults: string[] = []
    for (const [act, [tables, edit]] of Object.entries(ACTS))
      for (const table of tables) {
        const ids = [...first[table].keys()]
        for (const count of new Set(ids.length > 0 ? [1, ids.length] : [])) {
          const before = edited(first, (draft) => edit(draft, table, ids.slice(0, count)))
          for (const json of [file, changed(file)]) {
            const label = `${act}, ${count} of ${table}, ${json === file ? 'same' : 'changed'} file`
            const after = await imported(json, before)
            const back = restored(after)
            const last = await imported(json, back)
            const found = {
              doubled: act !== adds && hasMore(after, first),
              'doubled after restoring': act !== adds && hasMore(last, back) && hasMore(last, first),
              'lost words': [after, last].some((now) => !isSubset(ownWords(now), ownWords(before))),
              'lost words in the trash': withWords(last).length < withWords(restored(before)).length,
            }
            faults.push(...Object.keys(pickBy(found, Boolean)).map((fault) => `${label}: ${fault}`))
          }
        }
      }
    expect(faults).toEqual([])
  },
)

it('keeps another GeoJSON file of the same name off a map that was renamed', async () => {
  const { campaign, map } = await importFiles(asJson(geoJson))
  const into = edited(campaign, (draft) => draft.update('maps', map.id, { name: 'North' }))
  const other = { ...geoJson, features: [feature('Yew', 'Point', [5, 5])] }
  const { maps } = (await importFiles(asJson(other), { into })).campaign
  expect([...maps.values()].map(({ name }) => name)).toEqual(['North', map.name])
})
