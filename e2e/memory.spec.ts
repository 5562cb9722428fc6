import { expect, test } from './support'
import { campaignMenu, change } from './support/campaign'

test('a closed campaign is freed, whichever menus and dialogs were open in it', async ({ app, page }) => {
  await app.openSample()
  await app.goTo('Roster')
  await change(page, ({ campaign }) => void (window.closedCampaign = new WeakRef(campaign)))

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Search' }).fill('generate')
  await page
    .getByRole('option', { name: /^Generate/ })
    .first()
    .click()
  await page.getByRole('dialog').getByRole('button', { name: 'Show choices' }).first().click()
  await page.getByRole('listbox').getByRole('option').first().click()
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()

  await campaignMenu(page, 'Duplicate campaign')
  await expect(page.getByTitle('Campaigns')).toContainText('(copy)')
  // Reka also keeps the menu button that was pressed last, and so its window frame, until another is pressed.
  await page.getByTitle('Campaigns').click()
  await page.keyboard.press('Escape')
  await expect
    .poll(async () => {
      await page.requestGC()
      return page.evaluate(() => window.closedCampaign.deref() !== undefined)
    })
    .toBe(false)
})
