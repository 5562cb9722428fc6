import { edited, emptyCampaign } from '@shared/campaign'
import { expect, expectAccessible, test } from './support'
import { openCampaign } from './support/campaign'

test('the GM sees a note as players will, before revealing it', async ({ app, page }) => {
  const notes = 'Meet [[Murdered Mayor]].\n\n> [!warning] GM only\n> He is dead.'
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('mortals', { name: 'Murdered Mayor' })
    draft.put('notes', { name: 'Letter %%forged%%', notes })
    const { id: sessionId } = draft.put('sessions', { name: 'First', start: 0, end: 0 })
    draft.put('log', { at: 0, sequence: 1, sessionId, title: 'Read %%aloud%%', lines: ['It is %%false%%'] })
  })
  await openCampaign(app, campaign)
  await app.goTo('Story')
  await page.getByRole('radio', { name: 'Sessions' }).check()
  await page.getByRole('option', { name: /^First/ }).click()
  await expect(page.getByRole('region', { name: 'Log' }).locator('.secret-part')).toHaveText([
    'aloud',
    'false',
  ])

  await app.goTo('Notes')
  await page.getByRole('option', { name: /^Letter/ }).click()
  await expect(page.locator('.secret-part', { hasText: 'He is dead.' })).toBeVisible()

  await page.getByRole('button', { name: 'See it as they will' }).click()
  const preview = page.getByRole('dialog').getByRole('article', { name: 'Letter', exact: true })
  await expect(preview).toHaveText(/^\s*Letter\s*Meet \?\?\?\.\s*$/)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(page.getByLabel('Revealed to players')).not.toBeChecked()

  await app.goTo('Players')
  const picker = page.getByRole('combobox', { name: 'Show a note' })
  await picker.fill('letter forged')
  await page.getByRole('option').locator('.secret-part').click()
  await expect(picker).toHaveValue('Letter forged')
})
