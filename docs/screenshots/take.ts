import { writeFile } from 'node:fs/promises'
import { expect, test } from '../../e2e/support'
import { backUpNow, campaignMenu, change } from '../../e2e/support/campaign'

/** Long enough for tiles and fonts that arrive after the view says it is ready. */
const SETTLE_MS = 2500

test('the map on the first screen', async ({ app, page }) => {
  await page.setViewportSize({ width: 2200, height: 1250 })
  await app.openSample()
  const map = page.getByRole('application', { name: 'Map' })
  await map.press('0')
  await page.locator('.stage > :not(.map)').evaluateAll((all) => all.forEach((each) => each.remove()))
  await map.blur()
  await expect(map).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 })
  await page.waitForTimeout(SETTLE_MS)
  const { x, y, width, height } = (await map.boundingBox())!
  const clip = { x: x + width / 2 - 500, y: y + height / 2 - 520, width: 1000, height: 1040, scale: 1 }
  const devtools = await app.context.newCDPSession(page)
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip })
  await writeFile(new URL('../../resources/welcome.webp', import.meta.url), data, 'base64')
})

test('the manual’s screenshots, from the sample campaign', async ({ app, page }) => {
  const devtools = await app.context.newCDPSession(page)
  const visit = (route: string) => page.evaluate((hash) => void (location.hash = hash), route)

  async function take(name: string, colorScheme: 'light' | 'dark') {
    await page.emulateMedia({ colorScheme })
    await page.mouse.move(0, 0)
    await expect(page.locator('[aria-busy=true], progress')).toHaveCount(0, { timeout: 90_000 })
    await page.waitForTimeout(SETTLE_MS)
    const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 88 })
    await writeFile(new URL(`${name}.webp`, import.meta.url), data, 'base64')
  }

  await app.openSample()
  await page.getByRole('treeitem', { name: 'Drowned Chapel' }).click()
  await page.getByRole('radio', { name: 'Swipe' }).check()
  await take('atlas', 'dark')

  await app.goTo('Readings')
  await page.getByRole('radio', { name: 'Forecast' }).check()
  await take('forecast', 'light')
  await app.goTo('Calendar')
  await take('calendar', 'light')

  await visit('/roster?spirit=banner')
  await take('roster', 'light')

  await app.goTo('Story')
  await take('plots', 'light')
  await page.getByRole('radio', { name: 'Web' }).check()
  await take('web', 'dark')

  await app.goTo('Table')
  await page
    .getByRole('button', { name: /^Veil Check/ })
    .first()
    .click()
  await take('table', 'dark')

  await app.goTo('Players')
  await take('players', 'dark')

  await visit('/notes?note=rumours')
  await take('notes', 'light')

  await app.goTo('Rules')
  await take('rules', 'light')

  await backUpNow(page)
  await change(page, (store) =>
    store.edit('Move the haunt', (draft) =>
      draft.update('spirits', 'banner', { attitude: 'neutral', locationId: null }),
    ),
  )
  await app.goTo('Backups')
  await page.getByRole('button', { name: /^The Bannerman/ }).click()
  await expect(page.getByRole('region', { name: 'Notifications' })).toBeEmpty()
  await take('backups', 'light')
  await page.keyboard.press('ControlOrMeta+z')
  await page.getByRole('button', { name: 'Dismiss' }).click()

  await app.goTo('Roster')
  await campaignMenu(page, 'Export statblocks…')
  await expect(page.getByRole('img', { name: /^Page 1/ })).toBeVisible({ timeout: 90_000 })
  await take('export', 'light')
})
