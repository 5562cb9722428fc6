import { expect, test, type Page } from '@playwright/test'
import { counted } from '@shared/base/text'
import type { App } from '../e2e/support'
import { campaignMenu, change } from '../e2e/support/campaign'
import { compareSizes, drawn, withApp } from './support/apps'
import { campaignOf, rosterOf, TENFOLD, USUAL } from './support/campaigns'
import { surfaceOf } from './support/gestures'
import { framesOf, heapOf, MAP_DRAWN, SAVED, SAVING, timeOf, type Sight } from './support/probes'
import { repeat, report } from './support/report'

const ROUNDS = 3

const toast = (text: string): Sight => ['.toast', text]
const dismiss = (page: Page) => page.getByRole('button', { name: 'Dismiss' }).click()

/** An unchanged campaign needs no new backup. */
async function touch(app: App) {
  await change(app.page, (store) =>
    store.edit('Edit', (draft) => draft.update('notes', 'note-0', { notes: String(Date.now()) })),
  )
  await app.saved()
}

async function timeBackup(app: App) {
  await touch(app)
  const ms = await timeOf(app.page, () => app.page.keyboard.press('ControlOrMeta+s'), toast('Backed up.'))
  await dismiss(app.page)
  return ms
}

async function timeExport({ page }: App) {
  await page.getByTitle('Campaigns').click()
  const item = page.getByRole('menuitem', { name: 'Export campaign file' })
  const ms = await timeOf(page, () => item.click(), toast('Exported “'))
  await dismiss(page)
  return ms
}

/** After the browser's storage has been erased. */
async function timeRestore(app: App) {
  const page = await app.restart({ emptyProfile: true })
  return timeOf(page, () => page.getByRole('button', { name: 'Restore from backups' }).click(), MAP_DRAWN)
}

/** Reading and previewing, then backing up and saving. It is undone afterwards. */
async function timeImport(app: App, rows: number) {
  const { page } = app
  await page.keyboard.press('ControlOrMeta+i')
  const choose = () => page.getByRole('button', { name: 'Choose files…' }).click()
  const reading = await timeOf(page, () => app.chooseFiles(rosterOf(rows), choose), ['[role=status]', 'Adds'])
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(counted(rows, 'spirit'))
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true })
  const saving = await timeOf(page, () => confirm.click(), SAVING, SAVED)
  await timeOf(page, () => page.keyboard.press('ControlOrMeta+z'), SAVING, SAVED)
  return reading + saving
}

test('files', () =>
  compareSizes(12, async (app, size) => ({
    'A backup': await repeat(ROUNDS, () => timeBackup(app)),
    'Exporting the campaign': await repeat(ROUNDS, () => timeExport(app)),
    'Restoring a lost database': await repeat(ROUNDS, () => timeRestore(app)),
    'Importing a row for each location': await repeat(ROUNDS, () => timeImport(app, size)),
  })))

test('frames during a backup', () =>
  withApp(TENFOLD, async (app) => {
    const { page, box } = await surfaceOf(app)
    let moves = 0
    const pan = () => page.mouse.move(box.x + 10 + 150 * (1 - Math.cos(moves++ / 15)), box.y + box.height / 2)
    const rounds = await repeat(ROUNDS, async () => {
      await touch(app)
      moves = 0
      await pan()
      await page.mouse.down()
      const quiet = await framesOf(page, () => repeat(90, pan))
      const busy = await framesOf(page, async () => {
        let done = false
        const backup = change(page, (store) => store.backUp('asked')).finally(() => (done = true))
        while (!done) await pan()
        await backup
      })
      await page.mouse.up()
      return { quiet: quiet.moving, busy: busy.moving }
    })
    report({
      name: 'Dragging during a backup: 95th percentile frame',
      samples: rounds.flatMap(({ busy }) => busy),
      against: ['no backup', rounds.flatMap(({ quiet }) => quiet)],
      by: 'p95',
      atMost: 1.5,
    })
  }))

/** Fills the caches that an evening would: every list, and the search index. */
async function heapInUse(app: App) {
  for (const view of ['Readings', 'Roster', 'Notes', 'Atlas']) await app.goTo(view)
  await drawn(app)
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.page.locator('[aria-label=Results][aria-busy=false]').waitFor()
  await app.page.keyboard.press('Escape')
  return [await heapOf(app.page)]
}

test('memory', async () => {
  const usual = await withApp(USUAL, heapInUse)
  const { first, settled, last } = await withApp(TENFOLD, async (app) => {
    const { name } = campaignOf(TENFOLD).settings
    async function switchTo(name: string) {
      await campaignMenu(app.page, name)
      await expect(app.page.getByTitle('Campaigns')).toHaveText(name)
      await drawn(app)
    }
    async function heapAfter(switches: number) {
      await repeat(switches, (turn) => switchTo(turn % 2 ? `${name} (copy)` : name))
      return heapInUse(app)
    }
    const first = await heapInUse(app)
    await campaignMenu(app.page, 'Duplicate campaign')
    await expect(app.page.getByTitle('Campaigns')).toHaveText(`${name} (copy)`)
    return { first, settled: await heapAfter(2), last: await heapAfter(20) }
  })
  const [heap, later] = [
    { name: 'Heap', samples: first, unit: 'MB' },
    { name: 'Heap after 20 switches', samples: last, unit: 'MB' },
  ]
  report({ ...heap, against: ['usual size', usual], atMost: 12 })
  report({ ...later, against: ['before them', settled], atMost: 1.1 })
  report({ ...later, against: ['the limit', [300]], atMost: 1 })
})
