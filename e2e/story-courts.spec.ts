import { expect, expectAccessible, test } from './support'

test('a relation shows at both ends, and reaches players once revealed', async ({ app }) => {
  const { page } = app
  await app.newCampaign()
  await app.goTo('Story')
  await page.getByRole('radio', { name: 'Courts' }).check()
  for (const name of ['Reeds', 'Eels']) {
    await page.getByRole('button', { name: 'New court' }).click()
    await page.getByRole('article', { name: 'New court' }).getByLabel('Name').fill(name)
    await page.getByRole('article', { name }).getByLabel('Revealed to players').check()
  }

  await page.getByRole('button', { name: 'Add a relation' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('combobox', { name: 'With' }).fill('Reeds')
  await page.getByRole('option', { name: /^Reeds Court$/ }).click()
  await dialog.getByLabel('Relation', { exact: true }).fill('hunts')
  await page.keyboard.press('Enter')

  const relations = page.getByRole('group', { name: 'Relations' })
  await relations.getByRole('link', { name: 'Reeds' }).click()
  await expect(relations).toContainText('hunts Reeds')
  await page
    .getByRole('article', { name: 'Reeds' })
    .getByRole('button', { name: 'Reveal “Eels hunts Reeds”' })
    .click()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'See it as they will' }).click()
  await expect(dialog).toContainText('Eels hunts Reeds.')
})
