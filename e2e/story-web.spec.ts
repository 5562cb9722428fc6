import { expect, test } from './support'

test('the web relates two records by dragging, and by keyboard', async ({ app, page }) => {
  await app.openSample()
  await app.goTo('Story')
  await page.getByRole('radio', { name: 'Web' }).check()
  const web = page.getByRole('application', { name: 'Web' })
  const button = (name: string) => web.getByRole('button', { name, exact: true })
  async function relate(label: string) {
    await page.getByRole('dialog').getByLabel('Relation', { exact: true }).fill(label)
    await page.getByRole('button', { name: 'Relate', exact: true }).click()
  }

  const home = await button('Wren Teasel').boundingBox()
  await button('Wren Teasel').dragTo(button('Reeve Hobb'))
  await relate('pities')
  await expect(button('Wren Teasel pities Reeve Hobb (secret)')).toBeVisible()
  await expect(button('Wren Teasel')).toBeFocused()
  expect(await button('Wren Teasel').boundingBox()).toEqual(home)

  // Wren is the last by name but for Ysolde.
  for (const key of ['r', 'PageDown', 'Enter']) await page.keyboard.press(key)
  await relate('admires')
  await button('Wren Teasel admires Ysolde Tollwater Undine Grey (secret)').press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(web.getByText('admires')).toHaveCount(0)
  await expect(button('Ysolde Tollwater Undine Grey')).toBeFocused()
})
