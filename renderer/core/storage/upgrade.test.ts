import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { FORMAT_VERSION, MIGRATIONS, readCampaignFile } from '@shared/archive'
import { mapRecords } from '@shared/archive/migrations/stored'
import { fixturePath, jsonFixture, readFixture } from '@shared/archive/testing/fixtures'
import { connect } from './saving/connection'
import { upgrade } from './recovery'
import { Computer } from './testing/computer'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

const rows = jsonFixture(1, 'database.json')
const idOf = (name) => rows.heads.find((head) => head.name.startsWith(name)).id
const [SAMPLE, EARTH] = [idOf('The Sallow Coast'), idOf('Holy Island')]
const expected = {
  [SAMPLE]: (await readCampaignFile(readFixture(1, 'sample.veil'))).campaign,
  [EARTH]: (await readCampaignFile(readFixture(1, 'earth.veil'))).campaign,
}

/** This version's first start on a computer where format 1 left these behind. */
async function firstStart({ database = true, backups = true } = {}) {
  const computer = await Computer.create()
  await computer.stop()
  if (backups) await cp(fixturePath(1, 'data'), join(computer.testHost.folder, 'data'), { recursive: true })
  const db = await connect(computer.database.name)
  if (database) for (const table of ['heads', 'records']) await db.table(table).bulkAdd(rows[table])
  db.close()
  await computer.start()
  return computer
}

const storesOf = ({ database }) => ({ database, disk: host })

describe.each([
  ['the database and the backups', {}, []],
  ['the database alone', { backups: false }, []],
  ['the backups and their journal alone', { database: false }, ['missing', 'missing']],
])('format 1 in %s', (_, left, findings) => {
  it('opens whole, keeps a backup of the old format, and goes on to be edited and restored', async () => {
    const computer = await firstStart(left)
    expect(computer.findings).toEqual(findings)
    await computer.library.recoverAll()
    expect(computer.library.trashed.map(({ name }) => name)).toEqual(['Abandoned'])
    for (const id of [EARTH, SAMPLE]) {
      await computer.library.open(id)
      expect(computer.store.campaign).toEqual(expected[id])
      await computer.settle()
      const old = (await host.listBackups(id)).find(({ info }) => info.head.format === 1)
      expect((await readCampaignFile(await host.readBackup(id, old.file))).campaign).toEqual(expected[id])
    }
    await computer.addNote('after')
    const edited = computer.store.campaign

    await computer.start('erased')
    await computer.library.recoverAll()
    await computer.library.open(SAMPLE)
    expect(computer.store.campaign).toEqual(edited)
    expect(computer.store.queue.head.format).toBe(FORMAT_VERSION)
    await computer.library.restore(idOf('Abandoned'))
    expect(await computer.notesIn('Abandoned')).toEqual(['idea'])
  })
})

describe('an upgrade', () => {
  const spoiling = (table, spoil) => (tables) =>
    mapRecords(tables, table, (record) => ({ ...record, ...spoil(record) }))
  const badSheets = { sheets: { veil: { fields: { hp: 'many' } } } }

  it.each([
    ['a sheet', spoiling('spirits', () => badSheets), 'hp must be a number'],
    [
      'a sheet in the trash',
      spoiling('spirits', ({ id }) => id === 'gone-spirit' && badSheets),
      'Forgotten One',
    ],
    ['play state', spoiling('mortals', () => ({ state: { veil: { damage: 'some' } } })), 'damage must be'],
    ['a bond', spoiling('bonds', () => ({ state: { levels: 'two' } })), 'levels must be'],
    ['homebrew', spoiling('homebrew', () => ({ fields: { figures: 7 } })), 'figures'],
    ['everything by breaking down', (tables) => tables.absent.length, 'cannot be brought up to date'],
  ])('stores nothing if a step spoils %s', async (_, step, refusal) => {
    const computer = await firstStart()
    const before = await computer.database.load(SAMPLE)
    await expect(upgrade(storesOf(computer), before, [...MIGRATIONS, step])).rejects.toThrow(refusal)
    expect(await computer.database.load(SAMPLE)).toEqual(before)
    expect((await host.latestCampaign(SAMPLE)).head).toEqual(before.head)
  })

  it.each([
    ['refused', { storeCampaign: async () => false }],
    ['impossible', { backUp: () => Promise.reject(new Error('The disk is full.')) }],
  ])('changes nothing when its backup is %s', async (_, fault) => {
    const computer = await firstStart()
    const before = await computer.database.load(EARTH)
    Object.assign(host, fault)
    await expect(computer.library.open(EARTH)).rejects.toThrow('must be backed up')
    expect(await computer.database.load(EARTH)).toEqual(before)
  })

  it('brings two computers with the same copy to the same revision', async () => {
    const upgraded = async () => {
      const computer = await firstStart()
      const head = await upgrade(storesOf(computer), await computer.database.load(EARTH))
      await computer.stop()
      return head
    }
    expect(await upgraded()).toEqual(await upgraded())
  })
})
