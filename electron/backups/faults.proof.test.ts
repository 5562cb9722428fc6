import { cp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { imagesOf } from '@shared/archive'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { readCampaignAt } from './campaign-at'
import { realDisk } from '../files/disk'
import { TestHost } from './testing/test-host'
import { temporaryFolder } from '../testing/folders'

const FAULTS = ['ENOSPC', 'EACCES', 'EIO', 'short write']
const WRITES = ['write', 'append']
const CHANGES = [...WRITES, 'rename', 'remove', 'makeFolder', 'flushFolder']

/** A disk whose operation number `at` fails. If `lasting`, so does every later one, as when a process dies. */
function faultyDisk({ at = Infinity, fault = '', lasting = false } = {}) {
  const state = { calls: [] as string[], armed: false, struck: false }
  const wrap = (name) => async (target, other) => {
    const index = state.armed ? state.calls.push(name) - 1 : -1
    if (index !== at && !(lasting && index > at)) return realDisk[name](target, other)
    if (fault === 'short write' && !WRITES.includes(name)) return realDisk[name](target, other)
    state.struck = true
    if (WRITES.includes(name) && fault !== 'EACCES')
      await realDisk[name](target, other.subarray(0, other.length / 2))
    if (fault !== 'short write') throw Object.assign(new Error(fault), { code: fault })
  }
  return { state, disk: Object.fromEntries(Object.keys(realDisk).map((name) => [name, wrap(name)])) }
}

/** Ten backups in both folders, so that the next one also thins the first and sweeps its portrait away. */
async function prepare() {
  const testHost = await TestHost.create()
  await testHost.backups.setSecondFolder(testHost.stick)
  await testHost.backups.record(testHost.head.id, [testHost.newPortrait(30)])
  await testHost.backUpNotes(9)
  return testHost
}

async function copyOf(original: TestHost, folder: string) {
  await rm(folder, { recursive: true, force: true })
  await cp(original.folder, folder, { recursive: true })
  const testHost = Object.assign(new TestHost(folder), original, { folder, images: new Map(original.images) })
  await writeFile(join(folder, 'data', 'second-backup-folder'), testHost.stick)
  return testHost
}

/** One edit with a new image, through the journal, a backup, thinning and the second folder. */
async function editAndBackUp(testHost: TestHost, { disk, state }) {
  const backups = await testHost.start(disk)
  await backups.survey()
  await backups.settle()
  const edit = testHost.newPortrait(32)
  state.armed = true
  const [recorded] = await Promise.allSettled([backups.record(testHost.head.id, [edit])])
  const [backedUp] = await Promise.allSettled([backups.backUp(testHost.head.id, 'asked')])
  await backups.settle()
  state.armed = false
  return { edit, recorded: recorded.status === 'fulfilled', backedUp: backedUp.status === 'fulfilled' }
}

/** Every backup in a folder opens, with all its images. Gives them by sequence number. */
async function wholeBackups(testHost: TestHost, backupFolder: string) {
  const opened = await Promise.all((await testHost.files(backupFolder)).map(readCampaignAt))
  for (const { campaign, images } of opened) expect(images.size).toBe(imagesOf(campaign).length)
  return new Map(opened.map(({ backup, campaign }) => [backup.sequence, campaign]))
}

it.each(FAULTS)(
  'loses nothing whichever file operation of a backup meets %s, and catches up after',
  { timeout: 3_600_000 },
  async (fault) => {
    const [original, scratch] = [await prepare(), temporaryFolder()]
    const rehearsal = faultyDisk()
    await editAndBackUp(await copyOf(original, join(scratch, 'testHost')), rehearsal)
    const { calls } = rehearsal.state
    expect(calls).toEqual(expect.arrayContaining(CHANGES))

    const all = calls
      .flatMap((name, at) => [false, true].map((lasting) => ({ name, at, fault, lasting })))
      .filter(({ name }) => fault !== 'short write' || WRITES.includes(name))
    const changing = all.filter(({ name }) => CHANGES.includes(name))
    const cases = FULL_PROOF
      ? all
      : fc.sample(fc.subarray(changing, { minLength: 5, maxLength: 5 }), FAULTS.length)[FAULTS.indexOf(fault)]
    let struck = 0
    for (const each of cases) {
      const about = JSON.stringify(each)
      const testHost = await copyOf(original, join(scratch, 'testHost'))
      const faulty = faultyDisk(each)
      const { edit, recorded, backedUp } = await editAndBackUp(testHost, faulty)
      const running = testHost.backups
      struck += Number(faulty.state.struck)
      expect(running.status().problem === null, about).toBe(backedUp)

      for (const backupFolder of [testHost.backupFolder, testHost.secondBackupFolder])
        expect([...(await wholeBackups(testHost, backupFolder)).keys()], about).toEqual(
          expect.arrayContaining([2, 3, 4, 5, 6, 7, 8, 9, 10]),
        )
      await testHost.start()
      expect(recorded ? [testHost.campaign] : [original.campaign, testHost.campaign], about).toContainEqual(
        await testHost.onDisk(),
      )

      // The window sends the edit again, and the host's upkeep does the rest.
      await running.record(testHost.head.id, [edit])
      await running.close()
      expect(running.status(), about).toMatchObject({ problem: null, second: { problem: null } })
      for (const backupFolder of [testHost.backupFolder, testHost.secondBackupFolder])
        expect((await readCampaignAt((await testHost.files(backupFolder)).at(-1))).campaign, about).toEqual(
          testHost.campaign,
        )
    }
    expect(struck).toBeGreaterThan(cases.length / 2)
    report(
      `${fault}, over a backup’s ${calls.length} file operations: runs: ${cases.length}; faults injected: ${struck}; backups or edits lost: 0`,
    )
  },
)
