import { expect, test } from '@playwright/test'
import { edited, emptyCampaign } from '@shared/campaign'
import { App } from './support/app'
import { openCampaign, records } from './support/campaign'

test('each key in a long page is stored at once, and its secrets are shaded', async () => {
  const long = 'A word. '.repeat(2000)
  const campaign = edited(emptyCampaign({ name: 'Pages' }), (draft) => {
    draft.put('notes', { id: 'abbey', name: 'Abbey', notes: long })
    draft.put('notes', { id: 'mill', name: 'Mill', notes: 'Short.' })
  })
  const app = await App.create()
  try {
    await app.start()
    await openCampaign(app, campaign)
    await app.goTo('Notes')
    const { page } = app
    async function type(words: string) {
      await page.getByRole('button', { name: 'Edit notes', exact: true }).click()
      await expect(page.getByRole('textbox', { name: 'Notes', exact: true })).toBeFocused()
      await page.keyboard.type(words)
    }
    await type('One')
    expect((await records(page)).notes.abbey.notes).toBe(`${long}One`)
    await page.keyboard.press('Escape')
    await type(' %%Two%% three')
    await expect(page.locator('.cm-content .secret-part')).toHaveText('%%Two%%')
    await page.getByRole('option', { name: /^Mill/ }).click()
    expect((await records(page)).notes).toMatchObject({
      abbey: { notes: `${long}One %%Two%% three` },
      mill: { notes: 'Short.' },
    })
  } finally {
    await app.dispose()
  }
})
