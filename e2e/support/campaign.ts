import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { writeCampaignFile } from '@shared/archive'
import type { Campaign } from '@shared/campaign'
import type { App } from './app'
import { ROOT } from './command'

export const FIXTURE = join(ROOT, 'shared', 'archive', 'fixtures', 'version-1.veil')

/** The open campaign's store, as an expression in the page. */
const STORE = `document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s.get('campaign')`

/** Runs `act` in the page on the campaign store: the way in that every view's edits take. */
export const change = (page: Page, act: (store, argument) => unknown, argument?: unknown) =>
  page.evaluate(`(${act})(${STORE}, ${JSON.stringify(argument)})`)

/** Every record of the open campaign, by table and id. */
export async function records(page: Page) {
  await expect(page.getByTitle('Campaigns')).toBeVisible()
  return change(page, ({ campaign }) =>
    Object.fromEntries(
      Object.entries(campaign).map(([table, all]) => [
        table,
        all instanceof Map ? Object.fromEntries(all) : all,
      ]),
    ),
  )
}

export async function campaignMenu(page: Page, item: string) {
  await page.getByTitle('Campaigns').click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

/** From the first screen. */
export async function openFixture(app: App) {
  await app.chooseFiles(FIXTURE, () => app.page.getByRole('button', { name: 'Open campaign file' }).click())
  await app.saved()
}

/** From the first screen, opens a campaign that the test has built. */
export async function openCampaign(app: App, campaign: Campaign) {
  const file = { name: 'test.veil', content: Buffer.from(await writeCampaignFile(campaign)) }
  await app.chooseFiles(file, () => app.page.getByRole('button', { name: 'Open campaign file' }).click())
  await app.saved()
}

export async function backUpNow(page: Page) {
  await page.keyboard.press('ControlOrMeta+s')
  await expect(page.getByText(/^Backed up\.|already holds everything/).first()).toBeVisible()
}

/** Accepts the offer that the first screen makes when the backups hold more than the database. */
export async function restoreFromBackups(app: App) {
  await app.page.getByRole('button', { name: 'Restore from backups' }).click()
  await app.saved()
}
