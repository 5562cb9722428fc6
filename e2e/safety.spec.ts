import { readdir, readFile, rm, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { readCampaignFile } from '@shared/archive'
import { type App, expect, expectAccessible, ON_ELECTRON, runCli, test } from './support'
import {
  backUpNow,
  campaignMenu,
  change,
  FIXTURE,
  openFixture,
  records,
  restoreFromBackups,
} from './support/campaign'

/** A drop as the browser itself delivers it. */
async function dropFile({ context, page }: App, path: string) {
  await expect(page.getByRole('main')).toBeVisible()
  const session = await context.newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
}

test('campaigns are created, renamed, duplicated, switched, deleted and brought back', async ({
  app,
  page,
}) => {
  await expect(page.getByRole('button', { name: 'Open the sample campaign' })).toBeVisible()
  await page.getByRole('button', { name: 'New campaign' }).click()
  await page.getByRole('radio', { name: 'A list of places' }).check()
  await page.getByRole('checkbox', { name: 'Mythras' }).uncheck()
  await page.getByRole('checkbox', { name: 'RuneQuest' }).check()
  await expectAccessible(page)
  await page.getByRole('dialog').getByLabel('Name').fill('First')
  await page.getByRole('checkbox', { name: 'RuneQuest' }).press('Enter')
  expect(await records(page)).toMatchObject({ settings: { name: 'First', systems: ['veil', 'runequest'] } })
  await campaignMenu(page, 'Rename campaign')
  await page.getByRole('dialog').getByLabel('Name').fill('Fen: "Sídhe"')
  await page.keyboard.press('Enter')
  await campaignMenu(page, 'Duplicate campaign')
  const title = page.getByTitle('Campaigns')
  await expect(title).toHaveText('Fen: "Sídhe" (copy)')

  for (let turn = 0; turn < 10; turn++) {
    const name = turn % 2 ? 'Fen: "Sídhe" (copy)' : 'Fen: "Sídhe"'
    await campaignMenu(page, name)
    await expect(title).toHaveText(name)
  }
  const backups = join(app.dataDir, 'backups')
  const backup = (await readdir(backups, { recursive: true })).find((name) => name.endsWith('.veilbackup'))!
  const cut = { name: 'cut.veilbackup', content: (await readFile(join(backups, backup))).subarray(0, 900) }
  await app.chooseFiles(cut, () => campaignMenu(page, 'Open campaign file'))
  await expect(page.getByText('“cut.veilbackup” was not opened. The file is cut off').first()).toBeVisible()

  await campaignMenu(page, 'Delete campaign')
  await expect(page.getByText('Trash (1)')).toBeVisible()
  page = await app.restart()
  const listed = page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem')
  await expect(listed).toHaveText([/^Fen: "Sídhe"\s*backed up/])
  await page.getByText('Trash (1)').click()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Restore Fen' }).click()
  await expect(listed).toHaveCount(2)

  await page.getByRole('button', { name: 'More for Fen: "Sídhe" (copy)' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await page.getByText('Trash (1)').click()
  await page.getByRole('button', { name: /for good/ }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click()
  await expect(page.getByText('Trash (1)')).toBeHidden()
  expect(await readdir(backups)).toHaveLength(1)
  await page.getByRole('button', { name: 'Fen: "Sídhe"', exact: true }).click()
  await expect(page.getByTitle('Campaigns')).toHaveText('Fen: "Sídhe"')
})

test('a backup is named, browsed and restored, in part and whole, and stays restored', async ({
  app,
  page,
}) => {
  await openFixture(app)
  const original = await records(page)
  await app.goTo('Backups')
  await page.getByLabel('Backup name').fill('Before the flood')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Before the flood' })).toBeVisible()

  await change(page, (store) => {
    store.discard('locations', ['chapel'])
    store.edit('Rename', (draft) => draft.update('spirits', 'wisp', { name: 'Renamed' }))
  })
  await expect(page.getByRole('button', { name: /^Before the flood/ })).toContainText('2 edits ago')
  await page.getByRole('button', { name: /^Sídhe Wisp/ }).click()
  await expect(page.getByRole('row', { name: /^Name/ })).toHaveText(/Sídhe Wisp\s*Renamed/)
  await expect(page.getByRole('row', { name: /^Location/ })).toHaveText(/Crypt\s*—/)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Bring back Sídhe Wisp' }).click()
  await expect.poll(async () => (await records(page)).spirits.wisp.name).toBe('Sídhe Wisp')
  await expect(page.getByRole('button', { name: /Before a restore/ })).toBeVisible()

  await page.getByRole('radio', { name: 'Trash' }).check()
  await page.getByLabel('Find in the trash').fill('crypt')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Restore location “Drowned Chapel”' }).click()
  await expect.poll(() => records(page)).toEqual(original)

  await change(page, (store) => store.discard('locations', ['village']))
  await page.getByRole('radio', { name: 'Backups' }).check()
  await page.getByRole('button', { name: 'Restore whole campaign' }).click()
  await expect.poll(() => records(page)).toEqual(original)
  for (let restart = 0; restart < 2; restart++) expect(await records(await app.restart())).toEqual(original)

  await test.step('asking for a backup chooses the newest, even if none was needed', async () => {
    await app.page.getByRole('button', { name: /^Before the flood/ }).click()
    await app.page.getByRole('button', { name: 'Back up now' }).click()
    await expect(app.page.getByText('The last backup already holds everything.')).toBeVisible()
    await expect(app.page.getByLabel('Backup name')).toHaveValue('')
  })

  await app.page
    .getByRole('button', { name: /Before a restore/ })
    .first()
    .click()
  await app.page.getByRole('button', { name: 'Restore as a copy' }).click()
  await expect(app.page.getByTitle('Campaigns')).toHaveText('Marrow Fen (restored)')
  expect((await records(app.page)).locations).toEqual({})

  // The manual's way to reclaim space: the working images go, and come back from the backups.
  await rm(join(app.dataDir, 'images'), { recursive: true })
  const { path } = await app.savedFile(() => campaignMenu(app.page, 'Export campaign file'))
  expect((await readCampaignFile(await readFile(path))).images.size).toBe(2)
})

test('a lost backup folder or second folder is mended, and the second folder alone restores all', async ({
  app,
  page,
}) => {
  test.skip(ON_ELECTRON, 'Electron chooses the folder in a native dialog')
  const [backups, stick] = [join(app.dataDir, 'backups'), join(app.folder, 'stick')]
  const useStick = async () => {
    await app.page.getByRole('button', { name: /^Second/ }).click()
    await app.page.getByLabel('Full path of the folder').fill(stick)
    await expectAccessible(app.page)
    await app.page.keyboard.press('Enter')
    await expect(app.page.getByText('Every backup is copied there too.')).toBeVisible()
    await app.page.keyboard.press('Escape')
  }
  await mkdir(stick)
  await dropFile(app, FIXTURE)
  await app.saved()
  await app.goTo('Backups')
  await useStick()
  const onStick = () => readdir(stick, { recursive: true })
  await expect.poll(onStick).toContainEqual(expect.stringMatching(/\.veilbackup$/))

  await rm(stick, { recursive: true })
  await rm(backups, { recursive: true })
  await change(page, (store) => store.edit('Add', (draft) => draft.put('notes', { name: 'Late' })))
  await backUpNow(page)
  expect(await readdir(join(backups, 'images'))).toHaveLength(2)
  const behind = page.getByRole('status').filter({ hasText: 'second folder behind' })
  await expect(behind).toBeVisible()
  await mkdir(stick)
  await expect(behind).toBeHidden({ timeout: 30_000 })

  const expected = await records(page)
  await app.stop()
  await rm(app.dataDir, { recursive: true })
  await app.restart({ emptyProfile: true })
  await useStick()
  await expectAccessible(app.page)
  await restoreFromBackups(app)
  expect(await records(app.page)).toEqual(expected)
  const exported = await app.savedFile(() => campaignMenu(app.page, 'Export campaign file'))
  expect(exported.name).toBe('Marrow Fen.veil')
  expect(await runCli(['verify', exported.path])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 images'),
  })
})

test('a file on the command line opens, and verify tells whole files from broken ones', async ({ app }) => {
  await app.stop()
  await app.start(FIXTURE)
  await expect(app.page.getByTitle('Campaigns')).toHaveText('Marrow Fen')
  await app.saved()
  await app.stop()

  const backups = join(app.dataDir, 'backups')
  const backup = join(
    backups,
    (await readdir(backups, { recursive: true })).find((name) => name.endsWith('.veilbackup'))!,
  )
  const whole = await runCli(['verify', backup])
  expect(whole).toMatchObject({ code: 0, stderr: '' })
  expect(whole.stdout).toContain('“Marrow Fen”: 1 map, 3 locations, 1 zone, 1 event, 1 spirit, 1 mortal')

  await writeFile(join(backups, 'images', (await readdir(join(backups, 'images')))[0]!), 'rot')
  expect(await runCli(['verify', backup])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('of 1 image'),
  })
  await writeFile(backup, (await readFile(backup)).subarray(0, -30))
  expect(await runCli(['verify', backup])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('cut off'),
  })
})
