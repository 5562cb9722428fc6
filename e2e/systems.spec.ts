import { expect, test } from './support'

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
const field = (within, name) => within.getByLabel(name, { exact: true })

test('a GM makes a system, and its statblock follows formulas, renames and moves', async ({ app }) => {
  const { page } = app
  const statblock = page.getByRole('region', { name: 'Preview' }).getByRole('article')
  await app.newCampaign()
  await app.goTo('Rules')
  await button(page, 'New system').click()
  await page.getByRole('menuitem', { name: 'From nothing' }).click()
  await expect(field(page, 'Name of the system')).toBeFocused()
  await field(page, 'Strength of the sample').selectOption('Level 3')
  await field(page, 'Add a field to Stat row').fill('Guard = 10 + Guard')
  await page.keyboard.press('Enter')

  await button(page, /^Guard It is worked out from itself/).click()
  await field(page, 'Formula').fill('10 + ')
  await button(page, 'Help with: Formula').click()
  await button(page, 'Level').click()
  await expect(field(page, 'Formula')).toBeFocused()
  await page.keyboard.type(' * 2')
  await expect(statblock).toContainText('Guard: 16')

  await button(page, /^Level A number/).click()
  await field(page, 'Name').fill('Old rank')
  await expect(button(page, 'Guard = 10 + [Old rank] * 2')).toBeVisible()
  await field(page, 'Name').fill('guard')
  await expect(page.getByRole('alert')).toHaveText('Another is already called “Guard”.')
  await field(page, 'Name').fill('Old rank')
  await field(page, 'Add a field to Lines').fill('Old rank = 2')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('Another is already called “Old rank”.')
  await button(page, /^Move Guard/).press('ArrowUp')
  await expect(button(page, /^Move Guard/)).toBeFocused()
  await expect(statblock.getByRole('term')).toHaveText(['Guard', 'Old rank'])
})
