import { Computer } from './testing/computer'
import { readFile, rm, truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import Dexie from 'dexie'
import { describe, expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { asGesture } from '@renderer/core/ui/gesture'
import { toasts } from '@renderer/core/ui/overlays/toasts'
import { FORMAT_VERSION, MIGRATIONS, readCampaignFile } from '@shared/archive'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { emptyCampaign } from '@shared/campaign'
import { toCampaign } from './copies'
import { upgrade } from './recovery'
import { toPages } from './saving/pages'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

async function editing() {
  const computer = await Computer.create()
  await computer.library.add(fenCampaign())
  await computer.settle()
  await computer.addNote('one')
  computer.testHost.head.id = computer.store.id
  return computer
}

const isRecent = ({ table }) => table === 'recent changes'

/** Changes the stored rows behind the app's back. */
async function tamper(computer, change) {
  await computer.stop()
  const db = await new Dexie(computer.database.name).open()
  await change(db)
  db.close()
}

describe('the toast of a deletion', () => {
  it('says what went with it', async () => {
    const { store } = await editing()
    store.discard('maps', ['map'])
    expect(toasts.at(-1).message).toBe('Deleted map “The Fen”, with 1 pin and 1 zone.')
    store.discard('locations', ['village'])
    expect(toasts.at(-1).message).toBe('Deleted location “Village”, with 2 locations and 1 Veil change.')
  })

  it('undoes that deletion alone after a later edit, and only once', async () => {
    const computer = await editing()
    const { store } = computer
    store.discard('spirits', ['wisp'])
    const { action } = toasts.at(-1)
    await computer.addNote('two')
    action.run()
    const { spirits, bonds, notes, trash } = store.campaign
    expect([spirits.has('wisp'), bonds.has('pact'), notes.size, trash.size]).toEqual([true, true, 2, 0])
    expect(action.available()).toBe(false)
  })
})

it('withdraws the Undo of any other toast after a later edit', async () => {
  const computer = await editing()
  const action = computer.store.undoAction()
  expect(action.available()).toBe(true)
  await computer.addNote('two')
  expect(action.available()).toBe(false)
})

describe('at start', () => {
  it('an empty database is offered everything, hidden records included', async () => {
    const computer = await editing()
    const { campaign } = computer.store
    await computer.start('empty')
    expect([computer.findings, computer.library.campaigns]).toEqual([['missing'], []])
    await computer.library.recoverAll()
    expect(computer.store.campaign).toEqual(campaign)
  })

  it('work done in the other host comes across', async () => {
    const computer = await editing()
    await computer.start('other')
    await computer.library.recoverAll()
    await computer.addNote('two')
    await computer.start('first')
    expect(computer.findings).toEqual(['behind'])
    await computer.library.recoverAll()
    expect(await computer.notesIn('Marrow Fen')).toEqual(['one', 'two'])
  })

  it('histories that diverged become two campaigns', async () => {
    const computer = await editing()
    computer.disconnect()
    await computer.addNote('only here')
    await computer.start('other')
    await computer.library.recoverAll()
    await computer.addNote('only there')
    await computer.start('first')
    expect(computer.findings).toEqual(['diverged'])
    await computer.library.recoverAll()
    expect(await computer.notesIn('Marrow Fen')).toEqual(['one', 'only there'])
    expect(await computer.notesIn('Marrow Fen (version 2)')).toEqual(['one', 'only here'])
  })

  it('edits that never reached the disk are sent to it', async () => {
    const computer = await editing()
    computer.disconnect()
    await computer.addNote('two')
    await computer.start()
    expect([computer.findings, [...(await computer.testHost.onDisk()).notes.keys()]]).toEqual([
      [],
      ['one', 'two'],
    ])
  })

  it.each([
    ['a lost row', (db, id) => db.table('records').delete([id, 'spirits', '0'])],
    [
      'one wrong letter',
      (db, id) =>
        db.table('records').update([id, 'spirits', '0'], ({ json }) => {
          json[Buffer.from(json).indexOf('"name":"') + '"name":"'.length] ^= 1
        }),
    ],
    [
      'a bad record under a good checksum',
      async (db, id) => {
        const [page] = await toPages('spirits', [{ id: 'wisp', name: 7 }])
        await db.table('records').update([id, 'spirits', '0'], page)
      },
    ],
    ['a lost edit', (db) => db.table('records').filter(isRecent).delete()],
    [
      'an edit that does not fit',
      (db) =>
        db
          .table('records')
          .filter(isRecent)
          .modify({ 'record.0.patch': { fields: [] } }),
    ],
  ])('%s is noticed on opening, and restored', async (_, damage) => {
    const computer = await editing()
    const { id, campaign } = computer.store
    await tamper(computer, (db) => damage(db, id))
    await computer.start()
    await expect(computer.library.open(id)).rejects.toThrow('damaged')
    expect(computer.findings).toEqual(['damaged'])
    await computer.library.recoverAll()
    expect(computer.store.campaign).toEqual(campaign)
  })

  it('a passing fault in reading does not cost the edits that only the database has', async () => {
    const computer = await editing()
    const { id } = computer.store
    computer.disconnect()
    await computer.addNote('two')
    await computer.library.close()
    computer.connect()
    vi.spyOn(computer.database, 'open').mockRejectedValueOnce(new Error('Busy.'))
    await expect(computer.library.open(id)).rejects.toThrow('damaged')
    await computer.library.recoverAll()
    expect(await computer.notesIn('Marrow Fen (version 2)')).toEqual(['one', 'two'])
  })

  it('a damaged backup is named', async () => {
    const computer = await editing()
    await computer.store.backUp('asked')
    await computer.stop()
    await truncate((await computer.testHost.files()).at(-1), 100)
    await computer.start('empty')
    expect(computer.library.findings).toMatchObject([
      { kind: 'missing', passedOver: [expect.stringMatching(/^000002/)] },
    ])
  })

  it('damage that the journal does not cover is announced, whether or not the campaign opens', async () => {
    const computer = await editing()
    await computer.store.backUp('asked')
    await computer.start('stale')
    await computer.library.recoverAll()
    await computer.start()
    await computer.notesIn('Marrow Fen')
    for (const note of ['two', 'three']) {
      await computer.addNote(note)
      await computer.store.backUp('asked')
      await computer.settle()
    }
    await computer.stop()
    for (const file of (await computer.testHost.files()).slice(-2)) await truncate(file, 100)

    await computer.start('empty')
    expect(computer.library.findings).toMatchObject([{ doubt: expect.stringContaining('your work since') }])
    await computer.start('stale')
    expect(await computer.notesIn('Marrow Fen')).toEqual(['one'])
    expect(toasts.at(-1).message).toMatch(/“Marrow Fen” is damaged.* Check that it has your work since/)
  })

  it('a spoiled line of the journal is announced, though every backup is whole', async () => {
    const computer = await editing()
    await computer.addNote('two')
    await computer.stop()
    await computer.start('whole')
    expect(computer.library.findings).toMatchObject([{ passedOver: [], doubt: undefined }])
    await computer.stop()
    const journal = join(computer.testHost.folder, 'data', 'journal', computer.testHost.head.id, '1.journal')
    await writeFile(journal, (await readFile(journal, 'utf8')).replace('"one"', '"eno"'))
    await computer.start('empty')
    expect(computer.library.findings).toMatchObject([
      { passedOver: ['the journal'], doubt: expect.any(String) },
    ])
  })

  it('a newer database is refused untouched', async () => {
    const computer = await editing()
    await computer.stop()
    const newer = new Dexie(computer.database.name)
    newer.version(2).stores({ heads: 'id' })
    ;(await newer.open()).close()
    await expect(computer.start()).rejects.toThrow('newer Veilkeeper')
    await tamper(computer, (db) =>
      expect([db.verno, db.tables.map(({ name }) => name)]).toEqual([2, ['heads']]),
    )
  })

  it('a campaign of a newer format is set aside', async () => {
    const computer = await editing()
    const { id } = computer.store
    await tamper(computer, (db) => db.table('heads').update(id, { format: 99 }))
    await computer.start()
    expect([computer.findings, computer.library.campaigns]).toEqual([['newer'], []])
  })
})

describe('a failed write', () => {
  const failCommits = (computer) =>
    vi.spyOn(computer.database, 'commit').mockRejectedValue(new Error('No room.'))

  it('is shown, still reaches the journal, and is retried in order', async () => {
    const computer = await editing()
    const failing = failCommits(computer)
    await computer.addNote('two')
    await computer.addNote('three')
    expect([computer.store.saving, toasts.at(-1).message]).toEqual([
      true,
      expect.stringContaining('No room.'),
    ])
    expect(await computer.testHost.onDisk()).toEqual(computer.store.campaign)
    failing.mockRestore()
    await computer.store.queue.flush()
    expect(computer.store.saving).toBe(false)
    expect(toCampaign(await computer.database.load(computer.store.id))).toEqual(computer.store.campaign)
  })

  it('keeps the campaign open while its edits are nowhere else', async () => {
    const computer = await editing()
    failCommits(computer)
    computer.disconnect()
    await computer.addNote('two')
    await expect(computer.library.add(emptyCampaign({ name: 'Other' }))).rejects.toThrow('not saved anywhere')
    await expect(computer.store.backUp('import')).rejects.toThrow('No backup could be taken')
    expect(computer.store.campaign.notes.has('two')).toBe(true)
  })
})

it('stops editing when the disk turns out to hold work from elsewhere', async () => {
  const computer = await editing()
  const [from] = computer.store.queue.head.lineage
  await host.recordEdits(computer.store.id, [
    { from, to: { writer: 'elsewhere', number: from.number + 1 }, changes: [] },
  ])
  await computer.addNote('two')
  await vi.waitFor(() => expect([computer.store.id, computer.findings]).toEqual([null, ['diverged']]), 20_000)
})

it('keeps a deleted campaign in the trash of every profile, until it is erased', async () => {
  const computer = await editing()
  const { id } = computer.store
  await computer.library.discard(id)
  await computer.start('other')
  expect([computer.findings, computer.library.campaigns, computer.library.trashed.length]).toEqual([
    [],
    [],
    1,
  ])
  await computer.library.restore(id)
  expect(await computer.notesIn('Marrow Fen')).toEqual(['one'])
  await computer.library.discard(id)
  await computer.library.erase(id)
  await computer.start('other')
  expect([computer.findings, computer.library.campaigns, computer.library.trashed]).toEqual([[], [], []])
})

it('commits with strict durability, and writes only the edit and the head', async () => {
  const computer = await editing()
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put')
  await computer.addNote('two')
  expect(puts.mock.contexts[0].transaction.durability).toBe('strict')
  expect(puts.mock.calls.flat()).toMatchObject([{ record: [{ id: 'two' }] }, { id: computer.store.id }])
  vi.restoreAllMocks()
})

it('undoes a gesture in one step, also in the database', async () => {
  const computer = await editing()
  const { store } = computer
  const [before, typing] = [store.campaign, {}]
  for (const name of ['W', 'Wi', 'Wil'])
    asGesture(typing, () => store.edit('Rename', (draft) => draft.update('spirits', 'wisp', { name })))
  store.undo()
  await computer.settle()
  expect(toCampaign(await computer.database.load(store.id))).toEqual(before)
  store.redo()
  expect(store.campaign.spirits.get('wisp').name).toBe('Wil')
})

it('refuses a sheet that its rule system would not accept', async () => {
  const { store } = await editing()
  const before = store.campaign
  store.edit('Edit', (draft) => draft.update('spirits', 'wisp', { sheets: { veil: { fields: { hd: [] } } } }))
  expect(store.campaign).toBe(before)
})

it('leaves a migration wholly old or wholly new, after a backup that restores', async () => {
  const computer = await editing()
  const { id, campaign } = computer.store
  await computer.stop()
  await rm(computer.testHost.backupFolder, { recursive: true })
  computer.connect()
  const stores = { database: computer.database, disk: host }
  const old = await computer.database.load(id)
  const migrations = [
    ...MIGRATIONS,
    (tables) => ({ ...tables, notes: tables.notes.map((note) => ({ ...note, name: 'migrated' })) }),
  ]

  const add = IDBObjectStore.prototype.add
  let added = 0
  const stopping = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...args) {
    if (++added === 3) this.transaction.abort()
    return add.apply(this, args)
  })
  await expect(upgrade(stores, old, migrations)).rejects.toThrow()
  stopping.mockRestore()
  expect([added, await computer.database.load(id)]).toEqual([3, old])
  const [{ file, info }] = await host.listBackups(id)
  expect([info.reason, (await readCampaignFile(await host.readBackup(id, file))).campaign]).toEqual([
    'migration',
    campaign,
  ])

  await upgrade(stores, old, migrations)
  expect(await computer.database.load(id)).toMatchObject({
    head: { format: FORMAT_VERSION + 1 },
    tables: { notes: [{ name: 'migrated' }] },
  })
  await computer.testHost.backups.settle()
})
