import { expect, expectAccessible, test } from './support'
import { change, records } from './support/campaign'

test('the clock stops at a step in any view, and carries on once it is decided', async ({ app }) => {
  const { page } = app
  await app.newCampaign()
  await change(page, (store) =>
    store.edit('Set up', (draft) => {
      const mill = draft.put('locations', { name: 'Mill' })
      const plot = draft.put('plots', { name: 'The Flood', start: draft.campaign.settings.clock })
      const effects = [{ kind: 'veil', locationId: mill.id, amount: -4 }]
      const trigger = { kind: 'after', minutes: 24 * 60 }
      draft.put('plotSteps', { plotId: plot.id, order: 1, name: 'Rain', omen: 'Frogs fall silent.', trigger })
      draft.put('plotSteps', { plotId: plot.id, order: 2, name: 'The weir breaks', trigger, effects })
    }),
  )
  const stop = page.getByRole('region', { name: 'The clock’s stop' })
  const press = (name) => stop.getByRole('button', { name, exact: true }).press('Enter')

  await page.getByTitle('Move the clock').click()
  await page.getByLabel('Forward by').fill('5 days')
  await page.keyboard.press('Enter')
  await expect(stop).toContainText('Frogs fall silent.')
  await page.keyboard.press('Escape')
  await expectAccessible(page)
  await press('Avert it')
  await expect(stop).toContainText('in 4 days')
  await press('Carry on')
  await expect(stop).toContainText('The Veil at Mill thins by 4 for good.')

  await app.saved()
  await page.reload()
  await press('Delay…')
  await page.getByRole('button', { name: '1 day', exact: true }).click()
  await press('Carry on')
  await press('Let it happen')
  await expect(stop).toContainText('in 2 days')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await press('Let every step happen from now on')
  await expect(stop).toBeHidden()
  expect(Object.values((await records(page)).veilChanges)).toMatchObject([
    { reason: 'The weir breaks', amount: -4 },
  ])

  await test.step('a double click leaves a new step ready to be named', async () => {
    await app.goTo('Story')
    await page.getByRole('button', { name: 'Add a step' }).dblclick({ delay: 50 })
    await expect(page.getByRole('textbox', { name: 'Step', exact: true })).toBeFocused()
  })
})
