import { expect, test } from './support'

test('a session ends in a recap that is edited, kept and exported without secrets', async ({ app, page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await app.openSample()
  await app.goTo('Table')
  await page.getByRole('radio', { name: 'Tonight' }).check()
  await button('Begin the session').dblclick()
  await page.getByRole('article', { name: 'Marrow Fen' }).getByText('Set the scene here').click()
  await button('End the session').click()

  const recap = page.getByRole('region', { name: 'Player recap' })
  await expect(recap).toContainText('The party set out from Drowned Chapel and went on to Marrow Fen.')
  await button('Edit recap').click()
  await expect(recap.getByRole('textbox')).toBeFocused()
  await page.keyboard.insertText(' They fled [[Mother Annis Vey]].%% She follows.%%')
  await button('Draft again').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()

  await button('Export the recap…').click()
  const { name, text } = await app.savedFile(() => button('Save Player edition…').click())
  expect(text).toContain('went on to Marrow Fen. They fled ???.')
  expect(name + text).not.toMatch(/Annis|follows|third hymn/)
})
