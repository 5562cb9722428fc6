import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { FORMAT_VERSION, MIGRATIONS, readCampaignFile } from '@shared/archive'
import { mapRecords } from '@shared/archive/migrations/stored'
import { fixturePath, jsonFixture, readFixture, RELEASED } from '@shared/archive/testing/fixtures'
import { connect } from './saving/connection'
import { upgrade } from './recovery'
import { Computer } from './testing/computer'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

const idOf = (name, format = 1) =>
  jsonFixture(format, 'database.json').heads.find((head) => head.name.startsWith(name)).id
const [SAMPLE, EARTH] = [idOf('The Sallow Coast'), idOf('Holy Island')]

const withBytes = (row) => (row.json ? { ...row, json: new TextEncoder().encode(row.json) } : row)

/** This version's first start on a computer where a released format left these behind. */
async function firstStart({ format = 1, database = true, backups = true } = {}) {
  const computer = await Computer.create()
  await computer.stop()
  if (backups)
    await cp(fixturePath(format, 'data'), join(computer.testHost.folder, 'data'), { recursive: true })
  const { heads, records } = jsonFixture(format, 'database.json')
  const rows = { heads, records: records.map(withBytes) }
  const db = await connect(computer.database.name)
  if (database) for (const table of ['heads', 'records']) await db.table(table).bulkAdd(rows[table])
  db.close()
  await computer.start()
  return computer
}

const storesOf = ({ database }) => ({ database, disk: host })

describe.each(RELEASED)('format $format', ({ format, campaigns }) => {
  it.each([
    ['the database and the backups', {}, []],
    ['the database alone', { backups: false }, []],
    ['the backups and their journal alone', { database: false }, campaigns.map(() => 'missing')],
  ])(
    'opens whole from %s, keeps a backup, and goes on to be edited and restored',
    async (_, left, findings) => {
      const computer = await firstStart({ format, ...left })
      expect(computer.findings).toEqual(findings)
      await computer.library.recoverAll()
      expect(computer.library.trashed.map(({ name }) => name)).toEqual(['Abandoned'])
      for (const name of campaigns) {
        const { campaign } = await readCampaignFile(readFixture(format, `${name}.veil`))
        const id = idOf(campaign.settings.name, format)
        await computer.library.open(id)
        expect(computer.store.campaign).toEqual(campaign)
        await computer.settle()
        const old = (await host.listBackups(id)).find(({ info }) => info.head.format === format)
        expect((await readCampaignFile(await host.readBackup(id, old.file))).campaign).toEqual(campaign)
      }
      await computer.addNote('after')
      const { id, campaign: edited } = computer.store

      await computer.start('erased')
      await computer.library.recoverAll()
      await computer.library.open(id)
      expect(computer.store.campaign).toEqual(edited)
      expect(computer.store.queue.head.format).toBe(FORMAT_VERSION)
      await computer.library.restore(idOf('Abandoned', format))
      expect(await computer.notesIn('Abandoned')).toEqual(['idea'])
    },
  )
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
