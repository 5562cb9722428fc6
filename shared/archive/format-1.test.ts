import { isEqual } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { toDocument, underwaySchema } from '@shared/campaign'
import { standingOf } from '@shared/play'
import { findCatalogue, HOUSE_TABLES } from '@shared/systems'
import { builtIn } from '@shared/systems/testing/built-in'
import { DEFAULT_RULES } from '@shared/rules'
import { imagesOf, migrate, readCampaignFile, unfinishedAction, writeCampaignFile } from '.'
import { openContainer } from './container'
import { decodeTables } from './tables'
import { jsonFixture, readFixture } from './testing/fixtures'
import { readingsOf } from './testing/readings'
import { isReshaped } from './testing/reshaped'

/** The paths at which `after` lacks a value that `before` has. It may have more fields. */
function losses(before, after, path: string): string[] {
  if (typeof before !== 'object' || before === null) return isEqual(before, after) ? [] : [path]
  if (Array.isArray(before) && before.length !== after?.length) return [`${path}[]`]
  return Object.entries(before).flatMap(([key, value]) =>
    losses(value, after?.[key], Array.isArray(before) ? `${path}[]` : `${path}.${key}`),
  )
}

/** Every record as a table's name and the record, by a key. Copies in the trash stand alone. */
function recordsIn({ trash = [], ...tables }) {
  const live = Object.entries(tables).flatMap(([table, records]) =>
    records.map((record) => [`${table}/${record.id}`, { table, record }]),
  )
  const deleted = trash.flatMap(({ changes, ...entry }) => [
    [`trash/${entry.id}`, { table: 'trash', record: entry }],
    ...changes.flatMap(({ table, before, after }) => [
      [`${entry.id}/${table}/${before.id}/before`, { table, record: before }],
      [`${entry.id}/${table}/${before.id}/after`, { table, record: after }],
    ]),
  ])
  return new Map([...live, ...deleted].filter(([, { record }]) => record))
}

function lossesBetween(before, after) {
  const kept = recordsIn(after)
  const paths = [...recordsIn(before)].flatMap(([key, { table, record }]) =>
    losses(record, kept.get(key)?.record, table),
  )
  return [...new Set(paths)]
}

/** Each piece of a record that a rule system reads by a schema of its own. */
function piecesOf(table, record) {
  const states = (owner, bySystem) =>
    Object.entries(bySystem).map(([id, state]) => [`state.${id}`, builtIn(id).playState[owner], state])
  if (table === 'homebrew')
    return [['fields', findCatalogue(DEFAULT_RULES, record.catalogue).schema, record.fields]]
  if (table === 'bonds')
    return [['state', builtIn(record.system)?.playState.bonds?.[record.kind], record.state]]
  if (table === 'settings')
    return [
      ...states('scene', record.scene.state),
      ...Object.entries(record.house).map(([id, rows]) => [
        `house.${id}`,
        HOUSE_TABLES.find((each) => each.id === id)?.schema,
        rows,
      ]),
    ]
  if (table !== 'spirits' && table !== 'mortals') return []
  return [
    ...states(table, record.state),
    ...Object.entries(record.sheets).map(([id, { fields }]) => [
      `sheets.${id}.fields`,
      builtIn(id)[table === 'spirits' ? 'spirit' : 'mortal'].schema,
      fields,
    ]),
  ]
}

describe.each(['sample', 'earth'])('the %s campaign of format 1', async (name) => {
  const file = readFixture(1, `${name}.veil`)
  const { entries } = await openContainer(file)
  const stored = decodeTables(entries)
  const { campaign, images } = await readCampaignFile(file)

  it('keeps every stored value, but for those that a migration rewrites', () => {
    expect(
      lossesBetween(stored, toDocument(campaign)).filter((path) => !isReshaped(path)),
      'If a migration means to rewrite these, list them in shared/archive/testing/reshaped.ts',
    ).toEqual([])
  })

  it('keeps every record and image', () => {
    expect([...recordsIn(toDocument(campaign)).keys()]).toEqual(
      expect.arrayContaining([...recordsIn(stored).keys()]),
    )
    expect([...images.keys()]).toEqual(imagesOf(campaign).map(({ hash }) => hash))
    expect(images.size).toBe({ sample: 5, earth: 0 }[name])
  })

  it('is migrated to nothing that a schema drops, in a record, a sheet, homebrew or play state', () => {
    const unread = [...recordsIn(toDocument(campaign)).values()].flatMap(({ table, record }) =>
      piecesOf(table, record).flatMap(([path, schema, piece]) =>
        losses(piece, schema?.parse(piece), `${table}.${path}`),
      ),
    )
    expect([...lossesBetween(migrate(stored, 1), toDocument(campaign)), ...new Set(unread)]).toEqual([])
  })

  it('gives the DCs, dates and figures that it gave then', () => {
    expect(readingsOf(campaign)).toMatchObject(jsonFixture(1, `${name}.readings.json`))
  })

  it('is migrated the same way each time, with what was stored left alone', () => {
    expect(migrate(stored, 1)).toEqual(migrate(decodeTables(entries), 1))
    expect(stored).toEqual(decodeTables(entries))
  })

  it('is the same once written and read again', async () => {
    expect(await readCampaignFile(await writeCampaignFile(campaign, images))).toEqual({ campaign, images })
  })
})

it('ends only the spirit that format 1 tagged destroyed and the mortal that it tagged dead', async () => {
  const { spirits, mortals } = (await readCampaignFile(readFixture(1, 'sample.veil'))).campaign
  const ended = [...spirits.values(), ...mortals.values()].filter((being) => being.ended)
  expect(ended.map(({ name, tags }) => [name, tags])).toEqual([
    ['Marsh Light', ['fen']],
    ['Tam the Eeler', ['villager']],
  ])
  expect(spirits.get('tagged').tags).toEqual(['dead', 'fen'])
})

it('goes on with an action that was left unfinished in format 1', async () => {
  const { campaign } = await readCampaignFile(readFixture(1, 'sample.veil'))
  const [kept] = Object.values(JSON.parse(jsonFixture(1, 'local-storage.json')['veilkeeper.underway']))
  expect(standingOf(campaign, underwaySchema.parse(unfinishedAction(kept)))).toMatchObject({
    state: 'asking',
    replies: { length: 2 },
    prompt: { label: 'Wren Teasel’s Will save' },
  })
})
