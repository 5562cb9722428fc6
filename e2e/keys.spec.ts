import { expect, test } from './support'
import { campaignMenu, records } from './support/campaign'

const spiritsIn = async (page) => Object.values((await records(page)).spirits)

async function search(page, name) {
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill(name)
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(name)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(name)
}

test('a key or a double click does only what it was aimed at', async ({ app, page }) => {
  await page.getByRole('button', { name: 'Open the sample campaign' }).dblclick({ delay: 30 })
  await app.saved()
  const before = await records(page)

  await test.step('Backspace after a tick deletes nothing', async () => {
    await search(page, 'Drowned Chapel')
    await page.getByRole('checkbox', { name: 'Holy ground' }).click()
    await page.keyboard.press('Backspace')
    await page.keyboard.press('Control+z')
    expect(await records(page)).toEqual(before)
  })

  await test.step('an edit of many is undone from its field', async () => {
    await app.goTo('Roster')
    await page.getByRole('button', { name: 'Select all' }).click()
    await page.getByRole('combobox', { name: 'Kind', exact: true }).last().pressSequentially('Wisp')
    await page.keyboard.press('Enter')
    expect(new Set((await spiritsIn(page)).map(({ kind }) => kind))).toEqual(new Set(['Wisp']))
    await page.keyboard.press('Control+z')
    await page.getByRole('heading', { name: 'Roster' }).click()
    expect(await records(page)).toEqual(before)
  })

  await test.step('a link to the first of many opens it alone', async () => {
    const [first] = (await spiritsIn(page)).map(({ name }) => name).sort()
    await search(page, first)
  })

  await test.step('an edit is undone whole from the next field', async () => {
    await page.getByRole('radio', { name: 'Details' }).check()
    await page.getByLabel('True name', { exact: true }).selectText()
    await page.keyboard.type('Ash')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Control+z')
    expect(await records(page)).toEqual(before)
    await page.keyboard.press('Control+Shift+z')
    await expect(page.getByLabel('True name', { exact: true })).toHaveValue('Ash')
  })

  await test.step('Alt with a letter works in a field', async () => {
    // Option types letters on a Mac.
    if (process.platform === 'darwin') return
    await page.getByRole('textbox', { name: 'Name', exact: true }).press('Alt+n')
    await expect(page.getByRole('listbox', { name: 'All notes' })).toBeVisible()
  })

  await campaignMenu(page, 'All campaigns')
  await expect(page.getByRole('button', { name: /^The Sallow Coast/ })).toHaveCount(1)
})
