import { expect, expectAccessible, ON_ELECTRON, test } from './support'

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
const field = (within, name) => within.getByLabel(name, { exact: true })
const choose = (within, name) => within.getByRole('radio', { name, exact: true }).check()
const rows = (page) => page.getByRole('listbox', { name: 'Spirits' }).getByRole('option')

/** Drops or pastes a square picture on whatever has the focus. */
const handOverImage = (page, how, width) =>
  page.evaluate(
    async ([how, width]) => {
      const canvas = new OffscreenCanvas(width, width)
      canvas.getContext('2d').fillRect(0, 0, width, width)
      const data = new DataTransfer()
      data.items.add(new File([await canvas.convertToBlob()], 'face.png', { type: 'image/png' }))
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      document.activeElement.dispatchEvent(
        how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init),
      )
    },
    [how, width],
  )

test('a sheet follows as the GM types, explains, is overridden, converts and is kept', async ({
  app,
  page,
}) => {
  await app.openSample()
  await app.goTo('Roster')
  await button(page, 'New spirit').click()
  let spirit = page.getByRole('region', { name: 'Spirit', exact: true })
  await expect(field(spirit, 'Name')).toBeFocused()
  await page.keyboard.type('Fen Otter')
  await field(spirit, 'Kind').fill('Animal nature')
  await field(spirit, 'Found at').fill('Drowned Chapel')
  await page.getByRole('option', { name: /^Drowned Chapel/ }).click()
  await expect(spirit.getByRole('link', { name: 'Drowned Chapel' })).toBeVisible()
  await expect(button(spirit, /DC \d+/)).toBeVisible()
  await button(spirit, 'Portrait').click()
  await app.chooseFiles({ name: 'otter.png', content: await page.screenshot() }, () =>
    page.getByRole('menuitem', { name: 'Choose an image' }).click(),
  )
  await expect(button(spirit, 'Portrait').locator('img')).toHaveJSProperty('complete', true)
  for (const [how, width] of Object.entries({ drop: 30, paste: 40 })) {
    await handOverImage(page, how, width)
    await expect(button(spirit, 'Portrait').locator('img')).toHaveJSProperty('naturalWidth', width)
  }
  await expectAccessible(page)

  await choose(spirit, 'Sheet')
  await field(spirit, 'Rule system').selectOption('mythras')
  await button(spirit, 'Blank sheet').click()
  await expect(button(spirit, 'Intensity: —')).toBeVisible()
  for (const [name, value] of Object.entries({ INS: '10', POW: '14', CHA: '11' }))
    await field(spirit, name).fill(value)
  for (const value of [
    'Intensity: 2',
    'Action Points: 2',
    'Spectral Combat: 75%',
    'Willpower: 78%',
    'Roll 1d8',
  ])
    await expect(button(spirit, value)).toBeVisible()
  await field(spirit, 'POW').fill('strong')
  await expect(spirit.getByRole('alert')).toHaveText('Type a number.')
  await field(spirit, 'POW').fill('14.5')
  await expect(spirit.getByRole('alert')).toHaveText('POW must be a whole number.')
  await field(spirit, 'POW').blur()
  await expect(field(spirit, 'POW')).toHaveValue('14')

  await button(spirit, 'Spectral Combat: 75%').click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([/14\s*POW/])
  for (const [wrong, why] of Object.entries({ '2.5': 'Type a whole number.', '-2': 'At least 0.' })) {
    await field(page, 'Override').fill(wrong)
    await expect(page.getByRole('dialog').getByText(why)).toBeVisible()
    await expect(button(spirit, 'Spectral Combat: 75%')).toBeVisible()
  }
  await field(page, 'Override').fill('100')
  await expect(button(spirit, 'Spectral Combat: 100% (overridden)')).toBeVisible()
  await expect(button(spirit, 'Roll 1d10')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Reset').click()
  await page.keyboard.press('Escape')
  await expect(button(spirit, 'Spectral Combat: 75%')).toBeVisible()

  await test.step('a wrong text leaves the old value, and no step to undo', async () => {
    const [pow, undo] = [field(spirit, 'POW'), button(page, /^Undo/)]
    const [value, step] = [await pow.inputValue(), await undo.getAttribute('title')]
    await pow.selectText()
    await page.keyboard.type('2.5')
    await page.keyboard.press('Tab')
    await expect(page.getByText('“2.5” was not kept')).toBeVisible()
    await expect(pow).toHaveValue(value)
    await expect(undo).toHaveAttribute('title', step)
  })

  await field(spirit, 'Add to Abilities').fill('withe')
  await page.keyboard.press('Enter')
  await expect(spirit.getByRole('status')).toContainText(/Against the rules.*Wither/)
  await expect(
    rows(page).filter({ hasText: 'Fen Otter' }).getByRole('img', { name: 'Illegal build' }),
  ).toBeVisible()

  await field(spirit, 'Rule system').selectOption('veil')
  await button(spirit, 'Convert').click()
  await expect(field(spirit, 'HD')).toHaveValue('4')
  await expect(spirit).toContainText('Converted from Mythras')
  await field(spirit, 'HD').fill('5+1')
  await expect(spirit).not.toContainText('Converted from')
  await button(spirit, 'Roll the blanks').click()
  await expect(field(spirit, 'THAC0')).toHaveValue('14')

  await app.saved()
  page = await app.restart()
  spirit = page.getByRole('region', { name: 'Spirit', exact: true })
  await choose(spirit, 'Statblock')
  await button(spirit, 'Side by side').click()
  await expect(
    page.getByRole('dialog').getByRole('article', { name: 'Fen Otter Old-school statblock' }),
  ).toContainText('5+1')
  await page.keyboard.press('Escape')
  await spirit.getByRole('link', { name: /^Wither/ }).click()
  await expect(page.getByRole('listitem').and(page.locator('[aria-current=true]'))).toContainText('Wither')
})

test('spirits are generated from a seed, locked, found, edited together and exported', async ({
  app,
  page,
}) => {
  await app.newCampaign()
  await app.goTo('Roster')
  await button(page, 'Roll up spirits').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Rule system').selectOption('mythras')
  await field(dialog, 'Kind').selectOption('Haunt')
  await field(dialog, 'Intensity').selectOption('2')
  await dialog.getByText('Use a seed').click()
  await field(dialog, 'Seed').fill('fen')
  const [name, looks, pow] = await Promise.all(
    ['Name', 'Looks', 'POW'].map((each) => field(dialog, each).inputValue()),
  )
  const statblock = await dialog.getByRole('article').textContent()
  await button(dialog, 'Lock Name').click()
  await button(dialog, 'Lock POW').click()
  await expect(dialog.getByRole('article')).toHaveText(statblock)
  await field(dialog, 'Seed').fill('moor')
  await expect(field(dialog, 'Looks')).not.toHaveValue(looks)
  await button(dialog, 'Reroll').click()
  await expect(field(dialog, 'Seed')).not.toHaveValue('moor')
  await expect(field(dialog, 'Name')).toHaveValue(name)
  await expect(field(dialog, 'POW')).toHaveValue(pow)
  await expectAccessible(page)
  await button(dialog, 'Unlock 2 fields').click()
  await field(dialog, 'Seed').fill('fen')
  await expect(field(dialog, 'Looks')).toHaveValue(looks)
  await choose(dialog, 'Twenty')
  await button(dialog, 'Add 20 spirits').click()
  await expect(page.getByRole('heading', { name: '20 spirits' })).toBeVisible()

  const list = page.getByRole('listbox', { name: 'Spirits' })
  await list.press('Home')
  await field(page.getByRole('region', { name: 'Spirit', exact: true }), 'Name').fill('Zzz')
  await page.keyboard.press('Tab')
  await expect(rows(page).filter({ hasText: 'Zzz' })).toBeInViewport()
  await list.press('Control+z')
  for (const key of ['Home', 'Shift+ArrowDown', 'Shift+ArrowDown']) await list.press(key)
  await field(page, 'Attitude').fill('sulking')
  await field(page, 'Tags on all').fill('crypt')
  await page.keyboard.press('Enter')
  await field(page, 'Filter by tag').selectOption('crypt')
  await expect(rows(page)).toHaveText([/Sulking/, /Sulking/, /Sulking/])
  await expectAccessible(page)

  await button(page, 'Convert to Old-school').click()
  await field(page, 'Filter by sheet').selectOption('veil')
  await expect(rows(page)).toHaveCount(3)

  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: 'The selection' }).click()
  await expect(dialog).toContainText('3 statblocks')
  await page.keyboard.press('Escape')

  await list.press('Control+d')
  await expect(rows(page)).toHaveCount(6)
  for (const key of ['Control+a', 'Delete']) await list.press(key)
  await button(page, 'Show all spirits').click()
  await expect(page.getByRole('main').getByRole('status')).toHaveText('17 spirits')
  await page.keyboard.press('Control+z')
  await expect(page.getByRole('main').getByRole('status')).toHaveText('23 spirits')

  await choose(page, 'Cards')
  await field(page, 'Search spirits').fill(looks)
  await expect(rows(page).first()).toContainText(name)
  await expectAccessible(page)

  await button(page, 'Import').click()
  await expect(page.getByRole('dialog', { name: /^Import/ })).toBeVisible()
  await page.keyboard.press('Escape')

  await choose(page, 'Mortals')
  await button(page, 'Add a mortal').click()
  await expect(field(page, 'Role')).toHaveValue('pc')
  await choose(page, 'Sheet')
  await field(page, 'Rule system').selectOption('mythras')
  await button(page, 'Blank sheet').click()
  await page.getByRole('textbox', { name: /^Binding/ }).fill('45')
  await choose(page, 'Statblock')
  await expect(button(page.getByRole('article'), /POW.*: 15$/)).toBeVisible()
})

test('homebrew, house tables and the systems in use change what statblocks say', async ({ app, page }) => {
  await app.newCampaign()
  await app.goTo('Rules')
  for (const name of ['RuneQuest', 'Mediums and pacts', 'RIP magic'])
    await page.getByRole('checkbox', { name }).check()
  await expectAccessible(page)
  const look = async (words) => {
    await field(page, 'Search the rules').fill(words)
    await page.keyboard.press('Enter')
  }

  await look('spirit traditions')
  await button(page, 'Generate tradition').click()
  await expect(field(page, 'Description')).toHaveValue(/They honour/)
  await look('mythras spirit abilities')
  await button(page, 'New ability').click()
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.type('Curdle <b>')
  await field(page, 'Description').fill('Sours 2d4 pails of milk.')
  await expectAccessible(page)

  await look('converting a spirit')
  await field(page, 'HD (2)').fill('7')
  await expect(page.getByText('Changed for this campaign')).toBeVisible()
  await field(page, 'POW (2)').fill('0')
  await expect(page.getByRole('alert')).toHaveText('POW (2) must be at least 1.')
  await expectAccessible(page)

  await app.goTo('Roster')
  await button(page, 'Roll up spirits').press('Alt+g')
  await field(page, 'Rule system').selectOption('mythras')
  await field(page, 'Kind').selectOption('Haunt')
  await field(page, 'Intensity').selectOption('2')
  await field(page, 'Add to Abilities').fill('curdle <b>')
  await page.keyboard.press('Enter')
  await button(page, 'Add 1 spirit').click()
  await expect(page.getByRole('region', { name: 'Spirit', exact: true })).toContainText(
    'Curdle <b>. Sours 2d4 pails',
  )
  await button(page, 'Side by side').click()
  await expect(page.getByRole('dialog').getByRole('article')).toHaveCount(5)
  const inVeil = page.getByRole('article', { name: 'Old-school statblock' })
  await expect(inVeil).toContainText('7 HD')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(button(page, 'Side by side')).toBeFocused()

  await app.goTo('Rules')
  await page.getByRole('button', { name: 'Reset', disabled: false }).click()
  await look('credits')
  await expect(page.getByRole('main')).toContainText('we hold no licence')
  await app.goTo('Roster')
  await button(page, 'Side by side').click()
  await expect(inVeil).toContainText('4 HD')
  await page.getByRole('dialog').getByRole('link', { name: 'Curdle <b>' }).click()
  await button(page, 'Delete this ability').click()
  await app.goTo('Roster')
  const inMythras = page.getByRole('article', { name: 'Mythras statblock' })
  await expect(inMythras).toContainText('Curdle <b>')
  await expect(inMythras).not.toContainText('pails')
  await button(page, /^Undo Delete/).click()
  await expect(inMythras).toContainText('Sours 2d4 pails')
  await expect(button(page, /^Undo Reset/)).toBeVisible()
})

test('dice roll on click and from the tray, with exact odds and a seed', async ({ app, page }) => {
  await app.newCampaign()
  await page.keyboard.press('Alt+r')
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await field(tray, 'Dice').fill('999999d999999')
  await expect(tray.getByRole('alert')).toHaveText('“999999d999999” has more than 100 dice.')
  await field(tray, 'Dice').fill('3d6')
  await field(tray, 'Total').fill('12')
  // 25, 81 and 160 of the 216 ways that three dice fall.
  await expect(tray.getByRole('definition')).toHaveText(['11.57%', '37.5%', '74.07%'])

  await tray.getByText('Use a seed').click()
  await field(tray, 'Seed').fill('fen')
  await field(tray, 'Dice').fill('20d20')
  await button(tray, 'Roll').click()
  const first = await tray.getByRole('status').textContent()
  await button(tray, 'Roll').click()
  await expect(tray.getByRole('status')).not.toHaveText(first)
  await button(tray, 'Start this seed again').click()
  await button(tray, 'Roll').click()
  await expect(tray.getByRole('status')).toHaveText(first)
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await app.goTo('Rules')
  await page.getByRole('link', { name: 'Dice', exact: true }).click()
  await button(page, 'Roll 1d8+1d6-1').click()
  const roll = page.getByRole('dialog', { name: 'Roll of 1d8+1d6-1' })
  await expect(roll.getByRole('status').locator('strong')).toHaveText(/^([1-9]|1[0-3])$/)
  await expect(roll).not.toContainText('average')
  await button(roll, 'Odds').click()
  await expect(roll).toContainText('average 7')
})

test('a tag that is still being typed is kept by going back, and by closing', async ({ app, page }) => {
  test.skip(ON_ELECTRON, 'Electron waits for the save, and asks nothing')
  await app.newCampaign()
  await app.goTo('Roster')
  await page.getByRole('button', { name: 'New spirit' }).first().click()
  await page.getByRole('radio', { name: 'Details' }).check()
  const tags = page.getByRole('textbox', { name: 'Tags' })
  await tags.pressSequentially('fen')
  await page.goBack()
  await expect(tags).toBeHidden()
  await page.goForward()
  await page.getByRole('radio', { name: 'Details' }).check()
  await expect(page.getByRole('group', { name: 'fen' })).toBeVisible()

  await tags.pressSequentially('drowned')
  await app.saved()
  const asked = page.waitForEvent('dialog').then((question) => question.dismiss())
  await page.close({ runBeforeUnload: true })
  await asked
  await expect(page.getByRole('group', { name: 'drowned' })).toBeVisible()
})
