import { edited } from '@shared/campaign'
import { world } from '@shared/world/veil/testing/worlds'
import { expect, expectAccessible, test } from './support'
import { openCampaign } from './support/campaign'

const haunted = edited(world({ locations: { Mill: {} } }), (draft) => {
  draft.put('spirits', {
    id: 'wisp',
    name: 'Wisp',
    locationId: 'Mill',
    sheets: { veil: { fields: { hd: '9' } } },
  })
})

test('a long jump is one step to undo, and its digest outlasts a reload and leads to the Table', async ({
  app,
  page,
}) => {
  await openCampaign(app, haunted)
  const clock = page.getByRole('timer')
  const before = (await clock.textContent())!
  await clock.click()
  await page.getByLabel('Forward by').fill('1500 days')
  const worker = page.waitForEvent('worker', (each) => each.url().includes('clock.worker'))
  await page.keyboard.press('Enter')
  await worker
  await page.getByRole('button', { name: 'Read', exact: true }).click()
  const headlines = page.getByRole('list', { name: 'Headlines' }).getByRole('heading')
  await expect(headlines).toHaveText(Array(12).fill('Wisp manifests at Mill'))

  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(clock).toHaveText(before)
  await expect(headlines).toHaveCount(0)
  await page.getByRole('button', { name: /^Redo/ }).click()
  await app.saved()
  await page.reload()
  await expect(headlines).toHaveCount(12)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'To the Table' }).first().click()
  await expect(page.getByText('Wisp is fully manifested').first()).toBeVisible()
})
