import { edited, emptyCampaign } from '@shared/campaign'
import { expect, expectAccessible, test } from './support'
import { openCampaign, records } from './support/campaign'

const FEN = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('notes', { id: 'annis', name: 'Annis', notes: 'She keeps the ford.' })
  draft.put('notes', { id: 'day', name: 'Day one', folder: 'Log', notes: 'We paid the grey lady.' })
})

const named = (within, role, name) => within.getByRole(role, { name, exact: true })

test('a note is dragged into a folder, linked by an alias, and turned into a spirit with a page', async ({
  app,
  page,
}) => {
  await openCampaign(app, FEN)
  await page.keyboard.press('Alt+6')
  await named(page, 'treeitem', 'Annis').dragTo(named(page, 'treeitem', 'Log'))
  await expect(named(page, 'treeitem', 'Annis')).toHaveAttribute('aria-level', '2')

  await named(page, 'textbox', 'Also called').fill('Grey Lady')
  await page.keyboard.press('Enter')
  await named(page, 'button', 'Find unlinked mentions').click()
  await expectAccessible(page)
  await named(page, 'button', 'Link this mention in Day one').click()

  await named(page, 'button', 'Turn into…').click()
  await named(page, 'menuitem', 'Turn into a spirit').click()
  await expect(named(page, 'button', 'Back to the Roster')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(named(page, 'treeitem', 'Annis')).toHaveAttribute('aria-selected', 'true')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(named(page, 'button', 'Back to the Roster')).toBeVisible()
  expect((await records(page)).notes.day.notes).toBe('We paid the [[grey lady]].')

  await page.reload()
  await expect(named(page, 'list', 'Linked from')).toContainText('We paid the grey lady.')
  await named(page, 'button', 'Back to the Roster').click()
  await expect(named(page, 'region', 'Spirit')).toContainText('Grey Lady')
})
