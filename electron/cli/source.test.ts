import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { edited, emptyCampaign, TABLES, toDocument } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { bytesOf, EXPORTERS, subjectOf } from '@shared/exchange/export'
import { readPdf } from '@shared/exchange/testing/read-pdf'
import { playerEdition } from '@shared/players/edition'
import { addConvert } from './convert'
import { runExport } from './export'
import { loadSource } from './source'

vi.spyOn(console, 'error').mockImplementation(() => {})
const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-'))
afterAll(() => rm(folder, { recursive: true }))

/** A mark in each text of a table that players never get. */
const secretsOf = (table) =>
  Object.fromEntries(
    TABLES[table].fields.flatMap(({ key, type, players }) => {
      const mark = `HUSH${table}${key}`
      const value = key === 'custom' ? { Mood: mark } : { text: mark, paragraph: mark, tags: [mark] }[type]
      return value && !players ? [[key, value]] : []
    }),
  )

/** Each table has a hidden record, and another that is revealed only if `someRevealed`. */
const campaignWith = (someRevealed, sheets = { veil: { fields: { HD: 2 } } }) =>
  edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    const named = (table, revealed) => ({ name: `${revealed ? 'OPEN' : 'NOM'}${table}`, revealed })
    const map = draft.put('maps', { id: 'fen', ...named('maps', someRevealed), width: 100, height: 100 })
    for (const revealed of someRevealed ? [false, true] : [false]) {
      const put = (table, more) =>
        draft.put(table, {
          id: `${table}-${revealed}`,
          ...secretsOf(table),
          ...named(table, revealed),
          notes:
            'Grey %%HUSHpart%% and old. Fears [[NOMnotes]].\n\n> [!secret]\n> HUSHfirst\n>\n> HUSHsecond\n\n| Tale | True? |\n|-|-|\n| Wet | HUSHcell |',
          ...more,
        })
      put('locations')
      put('notes')
      // The whole map is under fog, so players get no zone of it.
      put('zones', {
        name: 'NOMzones',
        mapId: map.id,
        shape: { kind: 'circle', center: [50, 50], radius: 9 },
      })
      put('spirits', { locationId: 'locations-false', sheets })
      put('mortals', { locationId: 'locations-false' })
    }
  })

const marksIn = (campaign) => [
  ...new Set(JSON.stringify(toDocument(campaign)).match(/(?:HUSH|NOM|OPEN)\w+/g)),
]

const NEVER_READ = ['pdf', 'png', 'svg', 'html']

const exports = EXPORTERS.filter(
  ({ extension, playersOnly }) => !playersOnly && !NEVER_READ.includes(extension),
).flatMap((exporter) =>
  (exporter.options?.includes('spirits') ? ['spirits', 'mortals'] : ['locations']).map((table) => [
    `${subjectOf(exporter).id} ${exporter.id} ${table}`,
    exporter,
    table,
  ]),
)

/** An export as the command reads it back, and the marks that it tells players. A refused file holds nothing. */
async function readBack(exporter, table, campaign, edition) {
  const chosen = table === 'locations' ? {} : { spirits: [], [table]: [...campaign[table].values()] }
  const output = await runExport(
    exporter,
    { campaign, images: new Map() },
    { ...chosen, edition, mapId: 'fen' },
  )
  const path = join(folder, `export.${output instanceof Map ? 'zip' : exporter.extension}`)
  await writeFile(path, bytesOf(output))
  const read = (options) =>
    loadSource(path, options).then(
      (source) => source.campaign,
      (error) => (error instanceof InputError ? emptyCampaign({ name: 'Refused' }) : Promise.reject(error)),
    )
  return { whole: await read({}), told: marksIn(await read({ edition: 'player' })) }
}

const withBeingsRevealed = (campaign) =>
  edited(campaign, (draft) => {
    for (const table of ['spirits', 'mortals'])
      for (const id of campaign[table].keys()) draft.update(table, id, { revealed: true })
  })

describe.each([
  ['all is hidden', campaignWith(false)],
  ['some is revealed', campaignWith(true)],
  [
    'a sheet is in its game’s own layout',
    campaignWith(false, { '5e': { fields: { ac: 13, hitDice: '2d8', cr: '1' } } }),
  ],
  ['a spirit has no sheet', campaignWith(false, {})],
])('a GM’s export that is read back tells players nothing new, when %s', (_, campaign) => {
  const known = marksIn(playerEdition(campaign))

  it.each(exports)('%s', async (name, exporter, table) => {
    const { whole, told } = await readBack(exporter, table, campaign, 'gm')
    expect(told.filter((mark) => !known.includes(mark))).toEqual([])
    expect(marksIn(playerEdition(withBeingsRevealed(whole))).join()).not.toContain('HUSH')
    if (/^(?:statblocks|veil-table) (?:csv|json)/.test(name))
      expect(told).toEqual(known.filter((mark) => mark === `OPEN${table}`))
  })
})

it.each(exports.filter(([name]) => /^statblocks (?:obsidian|homebrewery|foundry) spirits/.test(name)))(
  'a file that says it is a player edition counts as revealed: %s',
  async (_, exporter, table) => {
    const { told } = await readBack(exporter, table, playerEdition(campaignWith(true)), 'player')
    expect(told).toEqual(['OPENspirits'])
  },
)

describe.each(exports.filter(([name]) => /^statblocks (?:text|markdown) spirits/.test(name)))(
  'a spirit with no sheet or notes stays hidden when read back from %s',
  (_, exporter, table) => {
    it.each([
      ['custom fields that look like stats', { custom: { AC: '13', HP: '45', Plan: 'HUSHplan' } }],
      ['a custom field called Role', { custom: { Role: 'HUSHrole' } }],
      ['only an attitude and tags', { attitude: 'hostile', tags: ['HUSHtag'] }],
      ['a custom field of two lines', { locationId: 'mere', custom: { Plan: 'HUSHone\nHUSHtwo' } }],
    ])('with %s', async (_, spirit) => {
      const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
        draft.put('locations', { id: 'mere', name: 'NOMmere' })
        draft.put('spirits', { name: 'NOMhag', kind: 'Ghost', ...spirit })
      })
      const { whole, told } = await readBack(exporter, table, campaign, 'gm')
      expect(told).toEqual([])
      const [hag] = whole.spirits.values()
      expect([hag.name, hag.sheets, hag.tags]).toEqual(['NOMhag', {}, spirit.tags ?? []])
      expect(Object.keys(hag.custom)).toEqual(Object.keys(spirit.custom ?? {}))
    })
  },
)

describe('a file that does not say what is revealed', () => {
  const roster =
    'name,system,type,POW,INT,INS,CHA,HD,rank,powers,location,attitude,tags,notes,secrets,overrides,id,location_id'
  const places = 'name,dc,reasons,parent,activity,veil,shift,dark,holy,sacred,tags,notes,secrets,id,parent_id'
  const pin = (properties) => ({
    type: 'Feature',
    properties,
    geometry: { type: 'Point', coordinates: [1, 1] },
  })
  const features = [
    pin({ name: 'NOMmere', id: 'mere' }),
    pin({ name: 'OPENford', id: 'ford', revealed: true }),
    pin({ name: 'OPENadded' }),
  ]
  const map = { id: 'fen', name: 'Fen', width: 9, height: 9 }

  it.each([
    [
      'a roster from 0.2.0, with a row added',
      'csv',
      `${roster}\nNOMhag,mythras,,12,,,,,,,NOMmere,,,,,,hag,mere\nOPENwisp,,,9,,,,,,,,,,,,,,`,
      ['OPENwisp'],
    ],
    ['a Veil table from 0.2.0', 'csv', `${places}\nNOMmere,20,,,,,0,no,no,no,,,,mere,`, []],
    [
      'GeoJSON from 0.2.0 with no map',
      'geojson',
      JSON.stringify({ features: [{ ...features[0], geometry: null }] }),
      [],
    ],
    ['GeoJSON from 0.2.0', 'geojson', JSON.stringify({ map, features }), ['OPENadded', 'OPENford']],
    [
      'a typed list',
      'csv',
      'name,POW,location,id,location_id\nOPENhag,12,OPENmere,1,2',
      ['OPENhag', 'OPENmere'],
    ],
    [
      'a list in which one row keeps a shared place from them',
      'csv',
      'name,POW,location,location_hidden\nOPENhag,12,HUSHmere,yes\nOPENeel,9,HUSHmere,',
      ['OPENeel', 'OPENhag'],
    ],
  ])('gives players only what was not hidden: %s', async (_, extension, text, told) => {
    const path = join(folder, `silent.${extension}`)
    await writeFile(path, text)
    const { campaign } = await loadSource(path, { edition: 'player' })
    expect(marksIn(campaign).sort()).toEqual(told)
  })
})

it('the GM’s book of a vault marks as secret just the memberships that the players’ lacks', async () => {
  const vault = join(folder, 'vault')
  await mkdir(vault, { recursive: true })
  const pages = {
    Wight: 'type: spirit\nfaction: [Guild, Cabal]',
    Guild: 'type: faction',
    Cabal: 'type: faction\npublish: false',
  }
  for (const [name, properties] of Object.entries(pages))
    await writeFile(join(vault, `${name}.md`), `---\n${properties}\n---\nWords.`)
  const printed = async (edition) => {
    const out = join(folder, `${edition}.pdf`)
    const program = new Command()
    addConvert(program)
    await program.parseAsync(['convert', vault, '--to', 'book', '--edition', edition, '--out', out], {
      from: 'user',
    })
    return (await readPdf(new Uint8Array(await readFile(out)))).text.replaceAll(/\s\(p\.\s\d\)/g, '')
  }
  const [gm, player] = [await printed('gm'), await printed('player')]
  expect(player).toMatch(/Member of\sGuild/)
  expect(player).not.toMatch(/Cabal|secret/)
  expect(gm).toMatch(/Cabal\s\(secret\)/)
  expect(gm).not.toMatch(/Guild\s\(secret\)/)
})
