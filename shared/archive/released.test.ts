import { isEqual } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { toDocument } from '@shared/campaign'
import { findCatalogue, HOUSE_TABLES, systemsOf } from '@shared/systems'
import { rulesOf } from '@shared/rules'
import { imagesOf, migrate, readCampaignFile, writeCampaignFile } from '.'
import { openContainer } from './container'
import { decodeTables } from './tables'
import { jsonFixture, readFixture, RELEASED } from './testing/fixtures'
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
function piecesOf(table, record, campaign) {
  const systemOf = (id) => systemsOf(campaign).find((system) => system.id === id)
  const states = (owner, bySystem) =>
    Object.entries(bySystem).map(([id, state]) => [`state.${id}`, systemOf(id).playState[owner], state])
  if (table === 'homebrew')
    return [['fields', findCatalogue(rulesOf(campaign), record.catalogue).schema, record.fields]]
  if (table === 'bonds')
    return [['state', systemOf(record.system)?.playState.bonds?.[record.kind], record.state]]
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
      systemOf(id)[table === 'spirits' ? 'spirit' : 'mortal'].schema,
      fields,
    ]),
  ]
}

const FROZEN = RELEASED.flatMap(({ format, campaigns }) => campaigns.map((name) => [name, format] as const))

describe.each(FROZEN)('the %s campaign of format %i', async (name, format) => {
  const file = readFixture(format, `${name}.veil`)
  const { entries } = await openContainer(file)
  const stored = decodeTables(entries)
  const { campaign, images } = await readCampaignFile(file)

  it('keeps every stored value, but for those that a migration rewrites', () => {
    expect(
      lossesBetween(stored, toDocument(campaign)).filter((path) => !isReshaped(path, format)),
      'If a migration means to rewrite these, list them in shared/archive/testing/reshaped.ts',
    ).toEqual([])
  })

  it('keeps every record and image', () => {
    expect([...recordsIn(toDocument(campaign)).keys()]).toEqual(
      expect.arrayContaining([...recordsIn(stored).keys()]),
    )
    expect([...images.keys()]).toEqual(imagesOf(campaign).map(({ hash }) => hash))
    expect(images.size).toBe([...entries.keys()].filter((entry) => entry.startsWith('images/')).length)
  })

  it('is migrated to nothing that a schema drops, in a record, a sheet, homebrew or play state', () => {
    const unread = [...recordsIn(toDocument(campaign)).values()].flatMap(({ table, record }) =>
      piecesOf(table, record, campaign).flatMap(([path, schema, piece]) =>
        losses(piece, schema?.parse(piece), `${table}.${path}`),
      ),
    )
    expect([...lossesBetween(migrate(stored, format), toDocument(campaign)), ...new Set(unread)]).toEqual([])
  })

  it('gives the DCs, dates and figures that it gave then', () => {
    expect(readingsOf(campaign)).toMatchObject(jsonFixture(format, `${name}.readings.json`))
  })

  it('is migrated the same way each time, with what was stored left alone', () => {
    expect(migrate(stored, format)).toEqual(migrate(decodeTables(entries), format))
    expect(stored).toEqual(decodeTables(entries))
  })

  it('is the same once written and read again', async () => {
    expect(await readCampaignFile(await writeCampaignFile(campaign, images))).toEqual({ campaign, images })
  })
})
