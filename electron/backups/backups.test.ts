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
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { PORTRAIT } from '@shared/archive/testing/campaigns'
import { readCampaignAt } from './campaign-at'
import { realDisk } from '../files/disk'
import { Desk } from './testing/desk'

describe('the journal', () => {
  it('brings every recorded edit through a crash, past a torn line', async () => {
    const desk = await Desk.create()
    await desk.addNote('before')
    await appendFile(
      join(desk.folder, 'data', 'journal', desk.head.id, '1.journal'),
      '\n0123456789abcdef {"fr',
    )
    await desk.start()
    await desk.addNote('after')
    await desk.backups.record(desk.head.id, [
      desk.change((draft) => draft.updateSettings({ name: 'Renamed' })),
    ])
    await desk.start()
    expect(await desk.onDisk()).toEqual(desk.campaign)
    expect((await desk.backups.survey())[0].head).toEqual(desk.head)
  })

  it('keeps the edits that arrive while a backup is being written', async () => {
    const desk = await Desk.create()
    await desk.start({
      ...realDisk,
      write: async (file, bytes) => {
        await desk.addNote('meanwhile')
        await realDisk.write(file, bytes)
      },
    })
    await desk.addNote('first')
    await desk.backUp()
    expect([...(await desk.onDisk()).notes.keys()]).toEqual(['first', 'meanwhile'])
    await desk.start()
    expect(await desk.onDisk()).toEqual(desk.campaign)
  })

  it('reads the whole records of format 1, a piece at a time', async () => {
    const desk = await Desk.create()
    const lines = ['a', 'b', 'c'].map((key) => {
      const { from, to } = desk.change((draft) =>
        draft.put('notes', { id: 'long', name: 'Long', notes: 'é'.repeat(450_000) + key }),
      )
      const json = JSON.stringify({
        from,
        to,
        changes: [{ table: 'notes', id: 'long', after: desk.campaign.notes.get('long') }],
      })
      return `\n${createHash('sha256').update(json).digest('hex').slice(0, 16)} ${json}`
    })
    const folder = join(desk.folder, 'data', 'journal', desk.head.id)
    await mkdir(folder, { recursive: true })
    await writeFile(join(folder, '1.journal'), lines.join(''))
    await desk.start({
      ...realDisk,
      read: (file) =>
        file.endsWith('.journal') ? Promise.reject(new Error('Too large.')) : realDisk.read(file),
    })
    expect(await desk.onDisk()).toEqual(desk.campaign)
  })

  it('takes no part of an edit that does not fit, and says how far it got', async () => {
    const desk = await Desk.create()
    const [campaign, [reached]] = [desk.campaign, desk.head.lineage]
    const edit = desk.change((draft) => draft.put('notes', { name: 'Fits' }))
    edit.changes.push({ table: 'spirits', id: 'absent', patch: { fields: [] } })
    expect(await desk.backups.record(desk.head.id, [edit])).toEqual(reached)
    expect(await desk.onDisk()).toEqual(campaign)
    expect(await desk.backups.store(desk.whole, 'opened')).toBe(true)
    await desk.start()
    expect(await desk.onDisk()).toEqual(desk.campaign)
  })

  it('writes as much for an edit to a large campaign as to a small one', async () => {
    const desk = await Desk.create()
    const growth = async (name) => {
      await desk.backUp()
      await desk.addNote(name)
      const journals = join(desk.folder, 'data', 'journal', desk.head.id)
      return (await stat(join(journals, (await readdir(journals)).sort().at(-1)))).size
    }
    await desk.addNote('a')
    const small = await growth('b')
    const crowd = desk.change((draft) =>
      Array.from({ length: 2000 }, () => draft.put('spirits', { name: 'One of many' })),
    )
    await desk.backups.record(desk.head.id, [crowd])
    expect(await growth('c')).toBe(small)
  })
})

describe('a backup', () => {
  it('is taken when due and on quitting, but never when nothing changed', async () => {
    const desk = await Desk.create()
    await desk.backUp()
    await desk.addNote('a')
    await desk.backups.upkeep()
    expect(await desk.files()).toHaveLength(1)
    await desk.backups.upkeep(0)
    await desk.addNote('b')
    await desk.backups.close()
    await desk.backups.close()
    expect((await desk.backups.list(desk.head.id)).map(({ info }) => info.reason)).toEqual([
      'closed',
      'editing',
      'created',
    ])
    expect((await readCampaignAt((await desk.files()).at(-1))).campaign).toEqual(desk.campaign)
  })

  it('is made again, images included, when its folder is deleted', async () => {
    const desk = await Desk.create()
    await rm(desk.shelf, { recursive: true })
    await desk.backups.upkeep()
    await desk.backups.settle()
    expect(await readCampaignAt((await desk.files())[0])).toMatchObject({
      campaign: desk.campaign,
      images: desk.images,
    })
  })

  it('that is damaged is named and passed over, and the journal covers the gap', async () => {
    const desk = await Desk.create()
    await desk.backUpNotes(3)
    await desk.addNote('last')
    const newest = (await desk.files()).at(-1)
    await truncate(newest, 500)
    await desk.start()
    expect(await desk.backups.survey()).toMatchObject([{ passedOver: [basename(newest)] }])
    expect(await desk.onDisk()).toEqual(desk.campaign)
    await expect(desk.backups.read(desk.head.id, basename(newest))).rejects.toThrow('cut off')
    await desk.backUpNotes(12)
    expect(await desk.files()).toContain(newest)
  })

  it('of a newer format is left alone, with all beside it', async () => {
    const desk = await Desk.create()
    const manifest = Buffer.from('{"application":"Veilkeeper","format":99}')
    await writeFile(
      join(desk.shelf, desk.head.id, '000002-later.veilbackup'),
      zipSync({ 'manifest.json': manifest }),
    )
    const before = await desk.files()
    await desk.start()
    expect(await desk.backups.survey()).toMatchObject([{ head: null, newer: true }])
    expect(await desk.addNote('a')).toBeNull()
    expect(await desk.backups.store(desk.whole, 'opened')).toBe(false)
    await desk.backups.close()
    expect(await desk.files()).toEqual(before)
  })

  it('is never replaced by a stale or diverged copy', async () => {
    const desk = await Desk.create()
    const stale = { head: desk.head, campaign: desk.campaign }
    await desk.addNote('newer')
    const newest = desk.campaign
    Object.assign(desk, stale)
    expect(await desk.backups.store(desk.whole, 'opened')).toBe(false)
    await desk.backups.record(desk.head.id, [
      desk.change((draft) => draft.remove('maps', ['map']), 'elsewhere'),
    ])
    expect(await desk.backups.store(desk.whole, 'opened')).toBe(false)
    expect(await desk.onDisk()).toEqual(newest)
  })

  it('is read only by a name that its folder lists', async () => {
    const desk = await Desk.create()
    const roundabout = join('..', desk.head.id, basename((await desk.files())[0]))
    await expect(desk.backups.read(desk.head.id, roundabout)).rejects.toThrow('no longer exists')
  })
})

describe('thinning', () => {
  const images = (desk) => readdir(join(desk.shelf, 'images'))

  it('removes an image only with the last backup that needs it', async () => {
    const desk = await Desk.create()
    await desk.backups.record(desk.head.id, [desk.newPortrait(30)])
    await desk.backUpNotes(9)
    expect(await images(desk)).toHaveLength(3)
    await desk.backUpNotes(1)
    expect(await desk.files()).toHaveLength(10)
    expect(await images(desk)).toHaveLength(2)
    expect(await images(desk)).not.toContain(PORTRAIT.ref.hash)
  })

  it('spares a named backup and its images', async () => {
    const desk = await Desk.create()
    await desk.backups.name(desk.head.id, basename((await desk.files())[0]), '../Session: 1')
    await desk.backups.record(desk.head.id, [desk.newPortrait(30)])
    await desk.backUpNotes(12)
    const { backup, images } = await readCampaignAt((await desk.files())[0])
    expect([backup.label, images.has(PORTRAIT.ref.hash)]).toEqual(['../Session: 1', true])
  })

  it('waits until a window has shown that it holds the campaign', async () => {
    const desk = await Desk.create()
    await desk.backUpNotes(9)
    await desk.addNote('in the journal')
    await (await desk.start()).survey()
    await desk.backups.close()
    expect(await desk.files()).toHaveLength(11)
  })

  it('keeps the newest work when the clock is set back a year', async () => {
    const desk = await Desk.create()
    await desk.backUpNotes(11)
    const lastBefore = (await desk.files()).at(-1)
    desk.time -= 365 * 86_400_000
    await desk.backUpNotes(11)
    await rm(join(desk.folder, 'data', 'journal'), { recursive: true })
    await desk.start()
    expect(await desk.onDisk()).toEqual(desk.campaign)
    expect(await desk.files()).toContain(lastBefore)
  })
})

describe('the second folder', () => {
  const names = async (desk, shelf) => (await desk.files(shelf)).map((file) => basename(file))

  it('shows when it is missing, is not made again, and catches up', async () => {
    const desk = await Desk.create()
    await desk.backups.setSecondFolder(desk.stick)
    await rm(desk.stick, { recursive: true })
    await desk.start()
    await desk.backUpNotes(2)
    expect(desk.backups.status()).toMatchObject({
      problem: null,
      second: { problem: 'The folder is missing.' },
    })
    await mkdir(desk.stick)
    await desk.backups.settle()
    expect(desk.backups.status().second.problem).toBeNull()
    await desk.backUpNotes(10)
    await desk.backups.name(desk.head.id, (await names(desk, desk.shelf))[0], 'Kept')
    expect(await names(desk, desk.secondShelf)).toEqual(await names(desk, desk.shelf))
  })

  it('keeps its backups when the first is emptied, and supplies them and their images', async () => {
    const desk = await Desk.create()
    await desk.backups.setSecondFolder(desk.stick)
    await desk.backUpNotes(2)
    await rm(desk.shelf, { recursive: true })
    desk.images.clear()
    await desk.start()
    expect(await desk.onDisk()).toEqual(desk.campaign)
    expect(new Uint8Array(await desk.backups.findImage(PORTRAIT.ref.hash))).toEqual(PORTRAIT.bytes)
    await desk.backUpNotes(1)
    expect(await desk.files(desk.secondShelf)).toHaveLength(4)
  })

  it('holds the edits since the last backup, with their images, when the data folder is lost', async () => {
    const desk = await Desk.create()
    await desk.backups.setSecondFolder(desk.stick)
    await desk.backUpNotes(1)
    await desk.addNote('Bells')
    await desk.backups.upkeep()
    await desk.backups.record(desk.head.id, [desk.newPortrait(7)])
    await desk.backups.upkeep()
    await desk.backups.settle()
    const { hash } = desk.campaign.spirits.get('wisp').portrait
    const portrait = desk.images.get(hash)

    await rm(join(desk.folder, 'data'), { recursive: true })
    desk.images.clear()
    await desk.start()
    await desk.backups.setSecondFolder(desk.stick)
    expect(await desk.onDisk()).toEqual(desk.campaign)
    expect(new Uint8Array(await desk.backups.findImage(hash))).toEqual(portrait)
  })

  it('has a damaged copy mended', async () => {
    const desk = await Desk.create()
    await desk.backups.setSecondFolder(desk.stick)
    const [copy] = await desk.files(desk.secondShelf)
    await truncate(copy, 10)
    await desk.backups.settle()
    expect(await readFile(copy)).toEqual(await readFile((await desk.files())[0]))
  })

  it('must be an existing folder outside the data folder', async () => {
    const { backups, stick, shelf } = await Desk.create()
    await expect(backups.setSecondFolder('stick')).rejects.toThrow('full path')
    await expect(backups.setSecondFolder(join(stick, 'absent'))).rejects.toThrow('no folder')
    await expect(backups.setSecondFolder(shelf)).rejects.toThrow('outside')
    await symlink(shelf, join(stick, 'link'), 'junction')
    await expect(backups.setSecondFolder(join(stick, 'link'))).rejects.toThrow('outside')
    await symlink(shelf, join(stick, 'Veilkeeper backups'), 'junction')
    await expect(backups.setSecondFolder(stick)).rejects.toThrow('outside')
  })

  it('is found when the folder of backups within it is chosen', async () => {
    const desk = await Desk.create()
    await desk.backups.setSecondFolder(desk.stick)
    for (const chosen of [desk.secondShelf, join(desk.secondShelf, desk.head.id)]) {
      await rm(join(desk.folder, 'data'), { recursive: true })
      await (await desk.start()).setSecondFolder(chosen)
      expect(await desk.onDisk()).toEqual(desk.campaign)
    }
    await rename(desk.secondShelf, `${desk.secondShelf} (1)`)
    await expect(desk.backups.setSecondFolder(`${desk.secondShelf} (1)`)).rejects.toThrow('Rename it')
  })
})
