import { edited } from '@shared/campaign'
import { DAY } from '@shared/world/calendar'
import { world } from '@shared/world/veil/testing/worlds'
import { expect, test } from './support'
import { openCampaign } from './support/campaign'

const longHistory = edited(world({ locations: { Mill: {} } }), (draft) => {
  const now = draft.campaign.settings.clock
  for (let day = 1; day <= 200; day++)
    draft.put('events', {
      name: `Flood ${day}`,
      description: 'The water rose again. '.repeat(day % 30),
      when: { kind: 'once', start: now - day * DAY },
    })
})

test('the timeline opens at now, and shows history where it is written', async ({ app, page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await openCampaign(app, longHistory)
  await app.goTo('Story')
  await page.getByRole('radio', { name: 'Timeline' }).check()
  await expect(page.getByText('Now', { exact: true })).toBeInViewport()

  await button('Write history').click()
  await page.getByLabel('Name').fill('The founding')
  await page.getByLabel('Date', { exact: true }).fill('-300')
  const description = page.getByRole('textbox', { name: 'Description' })
  await description.pressSequentially('[[')
  await expect(page.getByRole('dialog').getByRole('listbox')).toBeInViewport({ ratio: 1 })
  await description.fill('They built the [[Mill]].')
  await button('Add').click()
  await expect(button('The founding')).toBeInViewport()

  await page.getByRole('link', { name: 'Mill' }).click()
  await page.getByRole('link', { name: 'See it on the timeline' }).click()
  await expect(page.getByRole('region', { name: 'Timeline' }).getByRole('button')).toHaveText([
    'The founding',
  ])
  await button('The founding').click()
  await expect(page.getByRole('dialog').getByRole('group', { name: 'Relations' })).toBeVisible()
})
