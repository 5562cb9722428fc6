import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import fc from 'fast-check'
import { FULL_PROOF, report } from '../shared/testing/proof'
import { type App, expect, ON_ELECTRON, test } from './support'
import { change, openFixture, records } from './support/campaign'

const addNote = (app: App, name: string) =>
  change(
    app.page,
    (store, name) => store.edit('Add', (draft) => draft.put('notes', { id: name, name })),
    name,
  )

/** Gets to the open campaign, accepting whatever recovery is offered. Says which steps that took. */
async function recover({ page }: App) {
  const steps = []
  const open = page.getByTitle('Campaigns')
  const listed = page
    .getByRole('list', { name: 'Your campaigns' })
    .getByRole('button', { name: /^Marrow Fen$/ })
  const offer = page
    .getByRole('button', { name: /^(Restore|Rebuild) from backups/ })
    .or(listed)
    .first()
  for (;;) {
    await expect(open.or(offer)).toBeVisible({ timeout: 60_000 })
    if (await open.isVisible()) return steps
    // A restored campaign is listed for a moment and then opens by itself, so its button may go at any step.
    const [button] = await offer.elementHandles()
    if (!button) continue
    steps.push((await button.innerText()).trim())
    await button.click().catch(async (error) => {
      if (await button.isVisible()) throw error
    })
    await button.waitForElementState('hidden')
  }
}

/** Edits without pause, and tells the test how many edits had been made whenever the page showed "Saved". */
async function keepEditing(app: App, round: number) {
  const shown = { saved: 0 }
  await app.page.exposeFunction(`saved${round}`, (count) => (shown.saved = count))
  await change(
    app.page,
    (store, round) => {
      let made = 0
      const status = document.querySelector('header [aria-haspopup] [role=status]')
      const look = () => status.textContent.startsWith('Saved') && window[`saved${round}`](made)
      new MutationObserver(look).observe(status, { childList: true, characterData: true, subtree: true })
      const edit = () => {
        const id = `${round}-${++made}`
        // Two records in one edit, so that half of one would show.
        store.edit('Add', (draft) => {
          draft.put('notes', { id, name: id })
          draft.update('spirits', 'wisp', { notes: id })
        })
        if (made % 7 === 0) store.backUp('asked').catch(() => undefined)
        // Bursts, with a pause after each so that even a slow computer gets to show "Saved".
        const pause = made % 4 === 0 ? store.queue.flush() : Promise.resolve()
        pause.then(() => setTimeout(edit, (made * 37) % 90))
      }
      edit()
    },
    round,
  )
  await expect.poll(() => shown.saved, { intervals: [20], timeout: 60_000 }).toBeGreaterThan(0)
  return shown
}

for (const seed of FULL_PROOF ? [1, 2, 3, 4, 5] : [1])
  test(`every edit shown as saved survives killing the browser and the host, seed ${seed}`, async ({
    app,
  }) => {
    const kills = FULL_PROOF ? 20 : 4
    test.setTimeout(kills * 60_000)
    const victims = ON_ELECTRON
      ? ['browser']
      : ['browser', 'host, then browser', 'both', 'both, and profile erased']
    const moments = fc.sample(fc.integer({ min: 0, max: 800 }), { seed, numRuns: kills, unbiased: true })
    const promised: string[] = []
    let restores = 0
    await openFixture(app)

    for (const [round, moment] of moments.entries()) {
      const victim = victims[round % victims.length]
      const shown = await keepEditing(app, round)
      await wait(moment)
      if (victim === 'host, then browser') await app.killHost().then(() => wait(moment / 2))
      await Promise.all([app.killBrowser(), victim.startsWith('both') && app.killHost()])
      if (victim.endsWith('erased')) await rm(app.profileDir, { recursive: true, maxRetries: 10 })
      for (let count = 1; count <= shown.saved; count++) promised.push(`${round}-${count}`)

      await app.start()
      if ((await recover(app)).includes('Restore from backups')) restores++
      const { notes, spirits } = await records(app.page)
      expect(
        promised.filter((id) => !notes[id]),
        `lost in round ${round} (${victim})`,
      ).toEqual([])
      expect(spirits.wisp.notes).toBe(Object.keys(notes).at(-1))
      await app.saved()
    }
    report(
      `Kills with seed ${seed}: ${kills}; edits shown as saved: ${promised.length}, lost: 0; starts that needed the backups: ${restores}`,
    )
  })

test('an erased, corrupted or stale profile loses nothing', async ({ app }) => {
  test.setTimeout(FULL_PROOF ? 900_000 : 180_000)
  await openFixture(app)
  await app.stop()
  const stale = join(app.folder, 'stale')
  await cp(app.profileDir, stale, { recursive: true })
  await app.start()
  await recover(app)

  const spoil = (how: (bytes: Buffer) => Uint8Array) => async () => {
    const entries = await readdir(app.profileDir, { recursive: true, withFileTypes: true })
    const files = entries.filter((entry) => entry.isFile() && entry.parentPath.includes('IndexedDB'))
    expect(files).not.toEqual([])
    for (const file of files.map(({ parentPath, name }) => join(parentPath, name)))
      await writeFile(file, how(await readFile(file)))
  }
  const flip = (share: number) =>
    spoil((bytes) => bytes.map((byte, at) => (at === Math.floor(bytes.length * share) ? ~byte : byte)))
  const erase = () => rm(app.profileDir, { recursive: true })
  const faults = [
    flip(0.5),
    () => erase().then(() => cp(stale, app.profileDir, { recursive: true })),
    ...(FULL_PROOF ? [erase, spoil((bytes) => bytes.fill(0)), ...[0.05, 0.3, 0.8, 0.99].map(flip)] : []),
    ...(FULL_PROOF
      ? [0, 0.4, 0.9].map((share) => spoil((bytes) => bytes.subarray(0, bytes.length * share)))
      : []),
  ]
  let noticed = 0
  for (const [index, fault] of faults.entries()) {
    await addNote(app, `note ${index}`)
    await app.saved()
    const expected = await records(app.page)
    await app.stop()
    await fault()
    await app.start()
    if ((await recover(app)).includes('Restore from backups')) noticed++
    expect(await records(app.page), `after fault ${index}`).toEqual(expected)
  }
  expect(noticed).toBeGreaterThan(0)
  report(
    `Profiles erased, corrupted or rolled back: ${faults.length}; restored from backups: ${noticed}; records lost: 0`,
  )
})

test('a full or erased database is shown, and its edits are kept and retried', async ({ app, page }) => {
  test.skip(ON_ELECTRON, 'Electron sets no quota')
  const origin = new URL(app.address).origin
  const devtools = await app.context.newCDPSession(page)
  // Chromium remembers for a while how much room it had, so the quota is set before the first write.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 })
  await openFixture(app)
  await change(page, (store) => {
    const noise = () => Array.from({ length: 12_000 }, () => crypto.randomUUID()).join('')
    store.edit('Add', (draft) =>
      ['a', 'b', 'c'].map((id) => draft.put('notes', { id, name: id, notes: noise() })),
    )
  })
  await page.getByRole('button', { name: 'Not saved' }).click()
  const details = page.getByRole('dialog')
  await expect(details).toContainText('no room left')
  const rescue = await app.savedFile(() =>
    details.getByRole('button', { name: 'Export campaign file' }).click(),
  )
  expect(rescue.bytes.length).toBeGreaterThan(500_000)
  await devtools.send('Storage.overrideQuotaForOrigin', { origin })
  await app.saved()

  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' })
  await addNote(app, 'after erasing')
  await app.saved()
  const expected = await records(page)
  await app.stop()
  await rm(join(app.dataDir, 'backups'), { recursive: true })
  expect(await records(await app.start())).toEqual(expected)
  report('Quota exhausted: 1; database erased under an open window: 1; edits lost: 0')
})

test('a second window takes over without losing an edit, also with the clock set back', async ({
  app,
  page,
}) => {
  test.skip(ON_ELECTRON, 'Electron has one editing window')
  await openFixture(app)
  const second = await app.context.newPage()
  await second.clock.setSystemTime(Date.now() - 366 * 86_400_000)
  await second.goto(app.address)
  const takeOver = (window) => window.getByRole('button', { name: 'Use this window' })
  await expect(takeOver(second)).toBeVisible()
  await addNote(app, 'first')
  await takeOver(second).click()
  await expect(takeOver(page)).toBeVisible()

  expect((await records(second)).notes).toHaveProperty('first')
  await change(second, (store) =>
    store.edit('Move', (draft) =>
      draft.update('locations', 'village', { pin: { mapId: 'map', at: [12.5, 7] } }),
    ),
  )
  await takeOver(page).click()
  expect((await records(page)).locations.village.pin.at).toEqual([12.5, 7])
  await second.close()

  // Place a pin and quit at once.
  await change(page, (store) =>
    store.edit('Pin', (draft) => draft.update('locations', 'crypt', { pin: { mapId: 'map', at: [3, 4] } })),
  )
  // A browser cannot wait for a save, so the page asks to stay until one has landed.
  page.on('dialog', (question) => void question.dismiss())
  await app.context.newPage()
  await expect(async () => {
    if (!page.isClosed()) await page.close({ runBeforeUnload: true })
    expect(page.isClosed()).toBe(true)
  }).toPass()
  await app.restart()
  await recover(app)
  expect((await records(app.page)).locations.crypt.pin.at).toEqual([3, 4])
  report('Handovers between two windows, with the clock a year back: 2; edits lost: 0')
})
