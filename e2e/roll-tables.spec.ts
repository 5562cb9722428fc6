import { edited, emptyCampaign } from '@shared/campaign'
import { expect, test } from './support'
import { openCampaign } from './support/campaign'

const FEN = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('notes', {
    name: 'Boats',
    notes: '| d2 | Met |\n|-|-|\n| 1–2 | 3d1 boats of [[Cargo]] |\n| 3 | Fog |',
  })
  draft.put('notes', { name: 'Cargo', notes: '| d1 | Cargo |\n|-|-|\n| 1 | [[Salt]] |' })
  draft.put('notes', { name: 'Salt' })
})

test('a table rolls by keyboard, marks its row and goes in the log', async ({ app, page }) => {
  await openCampaign(app, FEN)
  await app.goTo('Notes')
  await page.getByRole('option', { name: /^Boats/ }).click()
  await page.getByRole('button', { name: 'Roll on Boats' }).press('Enter')
  const roll = page.getByRole('dialog', { name: 'Roll on Boats' })
  await expect(roll.getByRole('status')).toContainText('3 boats of Salt')
  await expect(roll.getByRole('button', { name: 'Again' })).toBeFocused()
  await roll.getByRole('button', { name: 'Add to the log' }).click()
  await expect(page.locator('.came-up')).toContainText('1–2')
  await page.keyboard.press('Escape')

  await app.goTo('Table')
  await page.getByRole('radio', { name: 'Log' }).check()
  await expect(page.getByRole('article', { name: 'Boats' })).toContainText('Cargo, d1: 1 → 3 boats of Salt')
})
