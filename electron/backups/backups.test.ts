import { createHash } from 'node:crypto'
import {
  appendFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  symlink,
  truncate,
  writeFile,
} from 'node:fs/promises'
import { basename, join } from 'node:path'
import { once } from 'es-toolkit'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { PORTRAIT } from '@shared/archive/testing/campaigns'
import { readCampaignAt } from './campaign-at'
import { realDisk } from '../files/disk'
import { TestHost } from './testing/test-host'

describe('the journal', () => {
  it('brings every recorded edit through a crash, past a torn line', async () => {
    const testHost = await TestHost.create()
    await testHost.addNote('before')
    await appendFile(
      join(testHost.folder, 'data', 'journal', testHost.head.id, '1.journal'),
      '\n0123456789abcdef {"fr',
    )
    await testHost.start()
    await testHost.addNote('after')
    await testHost.backups.record(testHost.head.id, [
      testHost.change((draft) => draft.updateSettings({ name: 'Renamed' })),
    ])
    await testHost.start()
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
    expect((await testHost.backups.survey())[0].head).toEqual(testHost.head)
  })

  it('keeps the edits that arrive while a backup is being written', async () => {
    const testHost = await TestHost.create()
    await testHost.start({
      ...realDisk,
      write: async (file, bytes) => {
        await testHost.addNote('meanwhile')
        await realDisk.write(file, bytes)
      },
    })
    await testHost.addNote('first')
    await testHost.backUp()
    expect([...(await testHost.onDisk()).notes.keys()]).toEqual(['first', 'meanwhile'])
    await testHost.start()
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
  })

  it('reads the whole records of format 1, a piece at a time', async () => {
    const testHost = await TestHost.create()
    const lines = ['a', 'b', 'c'].map((key) => {
      const { from, to } = testHost.change((draft) =>
        draft.put('notes', { id: 'long', name: 'Long', notes: 'é'.repeat(450_000) + key }),
      )
      const json = JSON.stringify({
        from,
        to,
        changes: [{ table: 'notes', id: 'long', after: testHost.campaign.notes.get('long') }],
      })
      return `\n${createHash('sha256').update(json).digest('hex').slice(0, 16)} ${json}`
    })
    const folder = join(testHost.folder, 'data', 'journal', testHost.head.id)
    await mkdir(folder, { recursive: true })
    await writeFile(join(folder, '1.journal'), lines.join(''))
    await testHost.start({
      ...realDisk,
      read: (file) =>
        file.endsWith('.journal') ? Promise.reject(new Error('Too large.')) : realDisk.read(file),
    })
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
  })

  it('takes no part of an edit that does not fit, and says how far it got', async () => {
    const testHost = await TestHost.create()
    const [campaign, [reached]] = [testHost.campaign, testHost.head.lineage]
    const edit = testHost.change((draft) => draft.put('notes', { name: 'Fits' }))
    edit.changes.push({ table: 'spirits', id: 'absent', patch: { fields: [] } })
    expect(await testHost.backups.record(testHost.head.id, [edit])).toEqual(reached)
    expect(await testHost.onDisk()).toEqual(campaign)
    expect(await testHost.backups.store(testHost.whole, 'opened')).toBe(true)
    await testHost.start()
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
  })

  it('writes as much for an edit to a large campaign as to a small one', async () => {
    const testHost = await TestHost.create()
    const growth = async (name) => {
      await testHost.backUp()
      await testHost.addNote(name)
      const journals = join(testHost.folder, 'data', 'journal', testHost.head.id)
      return (await stat(join(journals, (await readdir(journals)).sort().at(-1)))).size
    }
    await testHost.addNote('a')
    const small = await growth('b')
    const crowd = testHost.change((draft) =>
      Array.from({ length: 2000 }, () => draft.put('spirits', { name: 'One of many' })),
    )
    await testHost.backups.record(testHost.head.id, [crowd])
    expect(await growth('c')).toBe(small)
  })
})

describe('a backup', () => {
  it('is taken when due and on quitting, but never when nothing changed', async () => {
    const testHost = await TestHost.create()
    await testHost.backUp()
    await testHost.addNote('a')
    await testHost.backups.upkeep()
    expect(await testHost.files()).toHaveLength(1)
    await testHost.backups.upkeep(0)
    await testHost.addNote('b')
    await testHost.backups.close()
    await testHost.backups.close()
    expect((await testHost.backups.list(testHost.head.id)).map(({ info }) => info.reason)).toEqual([
      'closed',
      'editing',
      'created',
    ])
    expect((await readCampaignAt((await testHost.files()).at(-1))).campaign).toEqual(testHost.campaign)
  })

  it('is made again, images included, when its folder is deleted', async () => {
    const testHost = await TestHost.create()
    await rm(testHost.backupFolder, { recursive: true })
    await testHost.backups.upkeep()
    await testHost.backups.settle()
    expect(await readCampaignAt((await testHost.files())[0])).toMatchObject({
      campaign: testHost.campaign,
      images: testHost.images,
    })
  })

  it('that is damaged is named and passed over, and the journal covers the gap', async () => {
    const testHost = await TestHost.create()
    await testHost.backUpNotes(3)
    await testHost.addNote('last')
    const newest = (await testHost.files()).at(-1)
    await truncate(newest, 500)
    await testHost.start()
    expect(await testHost.backups.survey()).toMatchObject([{ passedOver: [basename(newest)] }])
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
    await expect(testHost.backups.read(testHost.head.id, basename(newest))).rejects.toThrow('cut off')
    await testHost.backUpNotes(12)
    expect(await testHost.files()).toContain(newest)
  })

  it('of a newer format is left alone, with all beside it', async () => {
    const testHost = await TestHost.create()
    const manifest = Buffer.from('{"application":"Veilkeeper","format":99}')
    await writeFile(
      join(testHost.backupFolder, testHost.head.id, '000002-later.veilbackup'),
      zipSync({ 'manifest.json': manifest }),
    )
    const before = await testHost.files()
    await testHost.start()
    expect(await testHost.backups.survey()).toMatchObject([{ head: null, newer: true }])
    expect(await testHost.addNote('a')).toBeNull()
    expect(await testHost.backups.store(testHost.whole, 'opened')).toBe(false)
    await testHost.backups.close()
    expect(await testHost.files()).toEqual(before)
  })

  it('is never replaced by a stale or diverged copy', async () => {
    const testHost = await TestHost.create()
    const stale = { head: testHost.head, campaign: testHost.campaign }
    await testHost.addNote('newer')
    const newest = testHost.campaign
    Object.assign(testHost, stale)
    expect(await testHost.backups.store(testHost.whole, 'opened')).toBe(false)
    await testHost.backups.record(testHost.head.id, [
      testHost.change((draft) => draft.remove('maps', ['map']), 'elsewhere'),
    ])
    expect(await testHost.backups.store(testHost.whole, 'opened')).toBe(false)
    expect(await testHost.onDisk()).toEqual(newest)
  })

  it('is read only by a name that its folder lists', async () => {
    const testHost = await TestHost.create()
    const roundabout = join('..', testHost.head.id, basename((await testHost.files())[0]))
    await expect(testHost.backups.read(testHost.head.id, roundabout)).rejects.toThrow('no longer exists')
  })
})

describe('thinning', () => {
  const images = (testHost) => readdir(join(testHost.backupFolder, 'images'))

  it('removes an image only with the last backup that needs it', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.record(testHost.head.id, [testHost.newPortrait(30)])
    await testHost.backUpNotes(9)
    expect(await images(testHost)).toHaveLength(3)
    await testHost.backUpNotes(1)
    expect(await testHost.files()).toHaveLength(10)
    expect(await images(testHost)).toHaveLength(2)
    expect(await images(testHost)).not.toContain(PORTRAIT.ref.hash)
  })

  it('spares a named backup and its images', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.name(testHost.head.id, basename((await testHost.files())[0]), '../Session: 1')
    await testHost.backups.record(testHost.head.id, [testHost.newPortrait(30)])
    await testHost.backUpNotes(12)
    const { backup, images } = await readCampaignAt((await testHost.files())[0])
    expect([backup.label, images.has(PORTRAIT.ref.hash)]).toEqual(['../Session: 1', true])
  })

  it('waits until a window has shown that it holds the campaign', async () => {
    const testHost = await TestHost.create()
    await testHost.backUpNotes(9)
    await testHost.addNote('in the journal')
    await (await testHost.start()).survey()
    await testHost.backups.close()
    expect(await testHost.files()).toHaveLength(11)
  })

  it('keeps the newest work when the clock is set back a year', async () => {
    const testHost = await TestHost.create()
    await testHost.backUpNotes(11)
    const lastBefore = (await testHost.files()).at(-1)
    testHost.time -= 365 * 86_400_000
    await testHost.backUpNotes(11)
    await rm(join(testHost.folder, 'data', 'journal'), { recursive: true })
    await testHost.start()
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
    expect(await testHost.files()).toContain(lastBefore)
  })
})

describe('the second folder', () => {
  const names = async (testHost, backupFolder) =>
    (await testHost.files(backupFolder)).map((file) => basename(file))

  it('shows when it is missing, is not made again, and catches up', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.setSecondFolder(testHost.stick)
    await rm(testHost.stick, { recursive: true })
    await testHost.start()
    await testHost.backUpNotes(2)
    expect(testHost.backups.status()).toMatchObject({
      problem: null,
      second: { problem: 'The folder is missing.' },
    })
    await mkdir(testHost.stick)
    await testHost.backups.settle()
    expect(testHost.backups.status().second.problem).toBeNull()
    await testHost.backUpNotes(10)
    await testHost.backups.name(testHost.head.id, (await names(testHost, testHost.backupFolder))[0], 'Kept')
    expect(await names(testHost, testHost.secondBackupFolder)).toEqual(
      await names(testHost, testHost.backupFolder),
    )
  })

  it('is not made again if it is unplugged in the middle of a copy', async () => {
    const testHost = await TestHost.create()
    const unplug = once(() => rm(testHost.stick, { recursive: true }))
    await testHost.start({
      ...realDisk,
      async flushFolder(folder) {
        await realDisk.flushFolder(folder)
        if (folder === join(testHost.secondBackupFolder, 'images')) await unplug()
      },
    })
    await testHost.backups.setSecondFolder(testHost.stick)
    await testHost.backups.settle()
    expect(await realDisk.stat(testHost.stick)).toBeNull()
    expect(testHost.backups.status().second.problem).toBe('The folder is missing.')
  })

  it('keeps its backups when the first is emptied, and supplies them and their images', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.setSecondFolder(testHost.stick)
    await testHost.backUpNotes(2)
    await rm(testHost.backupFolder, { recursive: true })
    testHost.images.clear()
    await testHost.start()
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
    expect(new Uint8Array(await testHost.backups.findImage(PORTRAIT.ref.hash))).toEqual(PORTRAIT.bytes)
    await testHost.backUpNotes(1)
    expect(await testHost.files(testHost.secondBackupFolder)).toHaveLength(4)
  })

  it('holds the edits since the last backup, with their images, when the data folder is lost', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.setSecondFolder(testHost.stick)
    await testHost.backUpNotes(1)
    await testHost.addNote('Bells')
    await testHost.backups.upkeep()
    await testHost.backups.record(testHost.head.id, [testHost.newPortrait(7)])
    await testHost.backups.upkeep()
    await testHost.backups.settle()
    const { hash } = testHost.campaign.spirits.get('wisp').portrait
    const portrait = testHost.images.get(hash)

    await rm(join(testHost.folder, 'data'), { recursive: true })
    testHost.images.clear()
    await testHost.start()
    await testHost.backups.setSecondFolder(testHost.stick)
    expect(await testHost.onDisk()).toEqual(testHost.campaign)
    expect(new Uint8Array(await testHost.backups.findImage(hash))).toEqual(portrait)
  })

  it('has a damaged copy mended', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.setSecondFolder(testHost.stick)
    const [copy] = await testHost.files(testHost.secondBackupFolder)
    await truncate(copy, 10)
    await testHost.backups.settle()
    expect(await readFile(copy)).toEqual(await readFile((await testHost.files())[0]))
  })

  it('must be an existing folder outside the data folder', async () => {
    const { backups, stick, backupFolder } = await TestHost.create()
    await expect(backups.setSecondFolder('stick')).rejects.toThrow('full path')
    await expect(backups.setSecondFolder(join(stick, 'absent'))).rejects.toThrow('no folder')
    await expect(backups.setSecondFolder(backupFolder)).rejects.toThrow('outside')
    await symlink(backupFolder, join(stick, 'link'), 'junction')
    await expect(backups.setSecondFolder(join(stick, 'link'))).rejects.toThrow('outside')
    await symlink(backupFolder, join(stick, 'Veilkeeper backups'), 'junction')
    await expect(backups.setSecondFolder(stick)).rejects.toThrow('outside')
  })

  it('is found when the folder of backups within it is chosen', async () => {
    const testHost = await TestHost.create()
    await testHost.backups.setSecondFolder(testHost.stick)
    for (const chosen of [testHost.secondBackupFolder, join(testHost.secondBackupFolder, testHost.head.id)]) {
      await rm(join(testHost.folder, 'data'), { recursive: true })
      await (await testHost.start()).setSecondFolder(chosen)
      expect(await testHost.onDisk()).toEqual(testHost.campaign)
    }
    await rename(testHost.secondBackupFolder, `${testHost.secondBackupFolder} (1)`)
    await expect(testHost.backups.setSecondFolder(`${testHost.secondBackupFolder} (1)`)).rejects.toThrow(
      'Rename it',
    )
  })
})
