import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { writeXlsx } from 'hucre/xlsx'
import { twoColourPng } from '../shared/base/images/testing/files'
import { type App, expect, expectAccessible, test } from './support'

type Given = Parameters<App['chooseFiles']>[0]

const dialog = (page: Page) => page.getByRole('dialog')
const previewed = (page: Page) => dialog(page).getByRole('region', { name: 'Preview' }).getByRole('listitem')

async function choose(app: App, files: Given) {
  await app.page.keyboard.press('ControlOrMeta+i')
  await app.chooseFiles(files, () => app.page.getByRole('button', { name: 'Choose files…' }).click())
}

async function confirm(page: Page, plan: string) {
  await expect(dialog(page).getByRole('status')).toHaveText(plan, { timeout: 60_000 })
  await dialog(page).getByRole('button', { name: 'Import', exact: true }).click()
}

/** Pastes text on the window, or drops it there as a file. */
const hand = (page: Page, text: string, fileName?: string) =>
  page.evaluate(
    ([content, name]) => {
      const transfer = new DataTransfer()
      if (name) transfer.items.add(new File([content!], name))
      else transfer.setData('text/plain', content!)
      const init = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer }
      document.body.dispatchEvent(name ? new DragEvent('drop', init) : new ClipboardEvent('paste', init))
    },
    [text, fileName],
  )

test('a messy roster is corrected in the preview, backed up first, and undone in one step', async ({
  app,
  page,
}) => {
  await app.newCampaign()
  // Moves the clock, since an unchanged campaign needs no new backup.
  await page.keyboard.press('.')
  const content = Buffer.from(
    'Friday\n\nWho;Might;CHA;Colour\nSídhe;14;11;grey\nShade;strong;9;\n<b>Wisp</b>;9;9;\n',
    'latin1',
  )
  await choose(app, { name: 'friday.csv', content })
  const report = page.getByRole('region', { name: 'Report' })
  await expect(report).toContainText('No column is headed “name”')
  await page.getByLabel('Column Who').selectOption('name')
  await page.getByLabel('Column Might').selectOption('POW')
  await page.getByLabel('POW with no system means').selectOption('RuneQuest')
  await expect(previewed(page)).toHaveText([/4SídheRuneQuest · .*POW 14.*New/, /6<b>Wisp<\/b>/])
  await expect(report).toContainText(
    'Row 5, column Might: “strong” is not a number. The whole row is left out.',
  )
  await expectAccessible(page)
  const saved = await app.savedFile(() => page.getByRole('button', { name: 'Save report' }).click())
  expect(saved.text).toContain('5,Might,“strong” is not a number.,yes')

  await confirm(page, 'Adds 2 spirits. Leaves out 1 row.')
  await expect(page.getByRole('article', { name: 'Sídhe RuneQuest statblock' })).toContainText('70%')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('main')).not.toContainText(/Sídhe|Wisp/)
  await app.goTo('Backups')
  await expect(page.getByRole('main')).toContainText(/before an import/i)
})

test('pasted cells and statblocks import, and a second time update or copy', async ({ app, page }) => {
  await app.newCampaign()
  await hand(page, 'name\tHD\nShade\t3+1\nMote\t1\n')
  await confirm(page, 'Adds 2 spirits.')
  await expect(dialog(page)).toBeHidden()

  await page.keyboard.press('ControlOrMeta+i')
  await page.getByLabel('Or paste').fill('Shade: AC 5 [14], HD 6, ML 10')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Preview text' }).click()
  await expect(dialog(page).getByRole('status')).toHaveText('Updates 1 spirit.')
  await expect(page.getByRole('region', { name: 'As it was read' })).toContainText('5 [14]')
  await expectAccessible(page)
  await page.getByLabel('Records already in the campaign').selectOption('Add copies')
  await expect(dialog(page).getByRole('status')).toHaveText('Adds 1 spirit.')
  await page.getByLabel('Records already in the campaign').selectOption('Update them')
  await confirm(page, 'Updates 1 spirit.')
  await expect(page.getByRole('article', { name: 'Shade Old-school statblock' })).toContainText('60 minutes')
})

test('a namesake elsewhere is new until the GM says that it moved', async ({ app, page }) => {
  await app.newCampaign()
  await hand(page, 'name\tHD\tlocation\nWisp\t1\tFen\n')
  await confirm(page, 'Adds 1 location and 1 spirit.')
  await expect(dialog(page)).toBeHidden()

  await hand(page, 'name\tHD\tlocation\nWisp\t2\tMarket\n')
  await expect(dialog(page).getByRole('status')).toHaveText('Adds 1 location and 1 spirit.')
  await page.getByLabel('This Wisp is').selectOption({ index: 1 })
  await expect(page.getByRole('region', { name: 'What changes' }).getByRole('definition')).toHaveText([
    /Was\s*Fen/,
    /Now\s*Market/,
    /Was\s*1/,
    /Now\s*2/,
  ])
  await expectAccessible(page)
  await confirm(page, 'Adds 1 location. Updates 1 spirit.')
})

test('copied cells are pasted as text, though a picture of them comes too', async ({ app, page }) => {
  await app.context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const pasteCells = async (text: string) => {
    await page.evaluate(async (text) => {
      const canvas = new OffscreenCanvas(40, 20)
      canvas.getContext('2d')!.fillRect(0, 0, 40, 20)
      const types = { 'text/plain': text, 'image/png': canvas.convertToBlob() }
      await navigator.clipboard.write([new ClipboardItem(types)])
    }, text)
    await page.keyboard.press('ControlOrMeta+v')
  }
  await app.newCampaign()
  await pasteCells('name\nShade\nMote\n')
  await expect(previewed(page)).toHaveText([/Shade/, /Mote/])
  await page.keyboard.press('Escape')

  await app.goTo('Roster')
  await page.getByRole('button', { name: 'New spirit' }).first().click()
  const spirit = page.getByRole('region', { name: 'Spirit', exact: true })
  await expect(spirit.getByLabel('Name', { exact: true })).toBeFocused()
  await pasteCells('Fen Otter')
  await expect(spirit.getByLabel('Name', { exact: true })).toHaveValue('Fen Otter')
  await expect(spirit.getByRole('button', { name: 'Portrait' }).locator('img')).toHaveCount(0)
})

test('maps and notes import one after another, and a broken file changes nothing', async ({ app, page }) => {
  await app.newCampaign()
  const uvtt = { resolution: { map_size: { x: 4, y: 2 } }, image: twoColourPng(40, 20).toString('base64') }
  await choose(app, [
    'examples/places.geojson',
    { name: 'Crypt.dd2vtt', content: JSON.stringify(uvtt) },
    { name: 'Fen.md', content: 'Wet.' },
  ])
  await expect(previewed(page).nth(1)).toHaveText(/Drowned Chapel.*DC 11/)
  await confirm(page, 'Adds 1 map, 3 locations and 2 zones.')
  await confirm(page, 'Adds 1 map.')
  await confirm(page, 'Adds 1 note.')
  await expect(dialog(page)).toBeHidden()

  await mkdir(join(app.folder, 'Vault', 'Places'), { recursive: true })
  for (const name of ['Ford.md', 'Places/Mill.md', 'photo.png'])
    await writeFile(join(app.folder, 'Vault', name), 'Text')
  await page.keyboard.press('ControlOrMeta+i')
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose a vault or folder…' }).click()
  await (await chooser).setFiles(join(app.folder, 'Vault'))
  await expect(dialog(page).getByRole('status')).toHaveText(/^Adds 1 note and 1 location\./)
  await dialog(page).getByLabel('Pages in Places').selectOption('Courts')
  await confirm(page, 'Adds 1 note and 1 court. Leaves out 1 file.')
  await expect(dialog(page)).toBeHidden()

  await hand(page, '{"type": "FeatureCollection", "features": [', 'cut.geojson')
  await expect(dialog(page).getByRole('alert')).toContainText('cut.geojson is not valid JSON')
  await page.keyboard.press('Escape')
  await app.saved()
  await app.goTo('Readings')
  await expect(page.getByRole('row', { name: /Drowned Chapel/ })).toContainText('11')
})

test('a workbook is read in the window, and a long import can be cancelled', async ({ app, page }) => {
  await app.newCampaign()
  const sheets = [
    {
      name: 'Spirits',
      rows: [
        ['name', 'POW', 'CHA'],
        ['Wisp', 14, 9],
      ],
    },
    {
      name: 'Places',
      rows: [
        ['name', 'activity'],
        ['Fen', 'village'],
      ],
    },
  ]
  await choose(app, { name: 'prep.xlsx', content: Buffer.from(await writeXlsx({ sheets })) })
  await expect(previewed(page)).toHaveText([/Wisp.*POW 14/])
  await page.getByLabel('Sheet').selectOption('Places')
  await expect(previewed(page)).toHaveText([/Fen.*DC 15/])
  await page.keyboard.press('Escape')

  await choose(app, { name: 'long.csv', content: `name,POW\n${'Wisp,14\n'.repeat(150_000)}` })
  await expect(page.getByRole('progressbar', { name: 'Reading' })).toHaveAttribute('value', /./, {
    timeout: 60_000,
  })
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('import'))).toEqual([])
  await app.goTo('Roster')
  await expect(page.getByRole('main')).not.toContainText('Wisp')
})
