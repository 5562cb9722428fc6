import { expect, expectAccessible, test } from './support'
import { change, records } from './support/campaign'

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
const card = (page, name) => page.getByRole('article', { name, exact: true })
const underway = (page) => page.getByRole('region', { name: 'Under way' })
const result = (page) => page.getByRole('status', { name: 'Result' })
const tab = (page, name) => page.getByRole('radio', { name, exact: true }).check()

async function pick(page, label, name) {
  await page.getByRole('combobox', { name: label, exact: true }).fill(name)
  await page.getByRole('option', { name }).click()
}

/** Types what real dice showed, each into the field that has the focus by itself. */
async function typeDice(page, ...totals) {
  for (const total of totals) {
    await expect(underway(page).locator('input:focus')).toHaveValue('')
    await page.keyboard.type(String(total))
    await page.keyboard.press('Enter')
  }
}

/** A crypt at DC 10, with Asha and Wisp in the roster. With `staged`, they are already there. */
async function open(app, systems, { staged = true } = {}) {
  await app.newCampaign()
  await change(
    app.page,
    (store, { systems, staged }) =>
      store.edit('Set up', (draft) => {
        const shaman = { int: 12, pow: 12, cha: 12, rank: 'Shaman', binding: 70, trance: 60 }
        draft.put('locations', { id: 'crypt', name: 'Crypt', base: 10 })
        draft.put('mortals', {
          id: 'asha',
          name: 'Asha',
          role: 'pc',
          sheets: { mythras: { fields: shaman } },
        })
        draft.put('spirits', {
          id: 'wisp',
          name: 'Wisp',
          locationId: 'crypt',
          sheets: {
            veil: { kind: 'ghost', fields: { hd: '4' } },
            mythras: { fields: { ins: 10, pow: 14, cha: 11 } },
          },
        })
        const scene = staged ? { locationId: 'crypt', spiritIds: ['wisp'], mortalIds: ['asha'] } : {}
        draft.updateSettings({ systems, scene })
      }),
    { systems, staged },
  )
  await app.goTo('Table')
}

test('a ghost goes from a Veil Check to an anchored possession, and it is all undone', async ({
  app,
  page,
}) => {
  await open(app, ['veil'], { staged: false })
  await pick(page, 'Place', 'Crypt')
  await pick(page, 'Add someone', 'Asha')
  await button(page, 'Bring in Wisp').click()
  const before = await records(page)

  // +2 against DC 10: 1 to 7 fails, then five faces to each level, and three are left for the last.
  await page.keyboard.press('v')
  await expect(page.getByRole('list', { name: 'Odds' }).getByRole('listitem')).toHaveText([
    /Fails\s*35%/,
    /Presence\s*25%/,
    /Apparition\s*25%/,
    /Manifestation\s*15%/,
  ])
  await typeDice(page, 23)
  await expect(page.getByRole('alert')).toHaveText('23 is not possible on 1d20, which gives 1 to 20.')
  await expectAccessible(page)
  await page.keyboard.type('9')
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText('rolled 9 on 1d20 → Presence')
  await expect(card(page, 'Wisp')).toContainText('Read aloud')

  await page.keyboard.press('p')
  await expect(underway(page)).toContainText('Asha has 0 of the 3 levels of Oppression needed.')
  await expect(button(page, 'Go ahead anyway')).toBeFocused()
  await page.keyboard.press('Escape')

  await button(page, 'Oppress').click()
  await typeDice(page, 19)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(underway(page)).not.toContainText('rolled 19')
  await button(page, 'Rule: Gets through').click()
  await typeDice(page, 1)
  await expect(result(page)).toContainText('the GM rules Gets through')
  for (const key of ['o', 'o', 'p']) {
    await expect(underway(page)).toBeHidden()
    await page.keyboard.press(key)
    await typeDice(page, 20, 1)
  }
  await expect(card(page, 'Asha')).toContainText('Wisp, next save')

  for (let save = 0; save < 3; save++) {
    await button(page, 'Wait until: Asha saves to repel Wisp').click()
    await expect(page.getByRole('list', { name: 'Due now' })).toContainText('Asha saves to repel Wisp')
    await page.keyboard.press('d')
    await typeDice(page, 1)
  }
  await expect(card(page, 'Asha')).toContainText('Wisp, anchored')
  await expectAccessible(page)

  // One check, three oppressions, the possession, and three waits with a save after each.
  for (let step = 0; step < 11; step++) await page.keyboard.press('ControlOrMeta+z')
  expect(await records(page)).toEqual(before)

  await test.step('an action that was rolled through stays finished after a reload', async () => {
    await button(page, 'Oppress').click({ modifiers: ['Shift'] })
    await expect(result(page)).toContainText('Oppress')
    await app.saved()
    await page.reload()
    await expect(card(page, 'Wisp')).toBeVisible()
    await expect(underway(page)).toBeHidden()
  })
})

test('a Mythras combat outlasts a restart in mid-attack, and ends in a binding', async ({ app, page }) => {
  await open(app, ['veil', 'mythras'])
  await expect(button(page, 'Rules: Mythras')).toBeVisible()
  await button(card(page, 'Wisp'), 'Magic Points: 14').click()
  await page.getByLabel('Change it to').fill('5')
  await page.keyboard.press('Enter')
  await change(page, (store) =>
    store.edit('Forget', (draft) =>
      draft.update('mortals', 'asha', {
        sheets: { mythras: { fields: { pow: 12, cha: 12, rank: 'Shaman', binding: 70 } } },
      }),
    ),
  )
  await button(page, 'Start spirit combat').click()
  await expect(underway(page)).toContainText('Asha needs INT on the Mythras sheet.')
  await button(page, 'Open Asha’s sheet').click()
  const int = page.getByRole('dialog').getByLabel('INT', { exact: true })
  await expect(int).toBeFocused()
  await page.keyboard.type('9')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(int).toHaveValue('')
  await page.keyboard.type('12')
  await button(page, 'Done').click()
  await typeDice(page, 10, 1)
  await expect(page.getByRole('list', { name: 'Fighters' }).getByRole('listitem')).toHaveText([
    /Asha\s*12\/12 MP, 2 AP/,
    /Wisp\s*5\/14 MP, 2 AP/,
  ])
  await expect(card(page, 'Asha')).toContainText('Acts now')
  await expect(card(page, 'Asha')).toBeFocused()
  await page.keyboard.press('>')
  await expect(page.getByRole('list', { name: 'Left under way' })).toContainText('Is the spirit combat over?')
  await button(page, 'End it: the spirit combat').click()
  await expect(page.getByRole('list', { name: 'Fighters' })).toBeHidden()
  for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('list', { name: 'Left under way' })).toBeHidden()
  await page.keyboard.press('a')
  // 70% to attack, and the spirit's parry at 75% fails one time in four.
  await expect(underway(page)).toContainText(/The attack hits\s*17\.5%/)
  await expect(page.getByRole('list', { name: 'Odds' })).toBeHidden()
  await typeDice(page, 40, 90)
  await expect(underway(page)).toContainText('Asha’s Special Effect')
  await expectAccessible(page)

  await app.saved()
  page = await app.restart()
  await expect(underway(page)).toContainText('rolled 40 on 1d100')
  await button(underway(page), 'None').click()
  await typeDice(page, 5)
  await button(underway(page), /^Bound/).click()
  await page.keyboard.press('1')
  await expect(result(page)).toContainText('Wisp is bound. Held in a fetish.')
  await expect(card(page, 'Wisp')).toContainText(/Bound by Asha\s*In a fetish/)

  await tab(page, 'Log')
  await button(card(page, 'Asha: Attack'), 'Annotate').click()
  await page.keyboard.type('In the *otter* skull')
  await expectAccessible(page)
  const { name, text } = await app.savedFile(() => button(page, 'Export as Markdown').click())
  expect(name).toBe('Test campaign log.md')
  expect(text).toMatch(
    /### 12:00 Start spirit combat[^]*### 12:00 Asha: Attack[^]*> In the \\\*otter\\\* skull/,
  )
})

test('a bond entered by hand shows from both sides, falls due, and counts in play', async ({ app, page }) => {
  await open(app, ['mythras'])
  await tab(page, 'Bonds')
  await button(page, 'New bond').click()
  await page.getByLabel('Kind').selectOption('fetish')
  await pick(page, 'Spirit', 'Wisp')
  await pick(page, 'Mortal', 'Asha')
  await expectAccessible(page)
  await button(page, 'Create').click()
  await page.getByLabel('The mortal owes').fill('A candle')
  await page.getByLabel('Then every').fill('2 days')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row').last()).toContainText(/Fetish.*Wisp.*Asha.*A candle.*Due in 2 days/)
  await expectAccessible(page)

  for (const [name, other] of [
    ['Asha', 'Wisp'],
    ['Wisp', 'Asha'],
  ]) {
    await page.getByRole('link', { name: 'See them in the web' }).click()
    const node = button(page.getByRole('application', { name: 'Web' }), name)
    await node.focus()
    await expect(button(page, 'The fetish between Wisp and Asha')).toBeVisible()
    await node.press('Enter')
    await tab(page, 'Details')
    await expect(page.getByText('Asha owes: A candle')).toBeVisible()
    await page.getByRole('link', { name: `Fetish: ${other}` }).click()
    await expect(page.getByLabel('The mortal owes')).toHaveValue('A candle')
  }

  await tab(page, 'Scene')
  await expect(card(page, 'Wisp')).toContainText(/Bound by Asha\s*In a fetish/)
  await button(page, /^Wait until: Fetish falls due/).click()
  await expect(result(page)).toContainText('Asha owes: A candle')
})

test('Tonight gives pins, copies and an encounter, and a fight is simulated', async ({ app, page }) => {
  await open(app, ['mythras'])
  await tab(page, 'Tonight')
  await pick(page, 'Pin a spirit', 'Wisp')
  await button(card(page, 'Wisp'), 'Three of these').click()
  await button(page, 'Suggest a spirit').click()
  await expect(page.getByRole('region', { name: 'Encounter' })).toContainText('Read aloud')
  await expectAccessible(page)
  await button(page, 'Bring it in').click()
  await expect(page.getByRole('article')).toHaveCount(5)

  await button(card(page, 'Asha'), 'More').click()
  await expect(page.getByRole('menuitem', { name: 'Summon' })).toContainText(
    'Asha must first enter a trance.',
  )
  await page.getByRole('menuitem', { name: 'binding ritual' }).click()
  await expect(page.getByLabel('Filter the choices')).toBeFocused()
  await page.keyboard.type('haunt')
  await expect(underway(page).getByRole('listitem')).toHaveText([/Haunt/])
  await page.keyboard.press('Enter')
  await expect(underway(page)).toContainText('How strong?')
  await button(underway(page), 'Cancel').click()
  await expect(button(card(page, 'Asha'), 'More')).toBeFocused()
  await button(page, 'Resume').click()
  await expect(underway(page)).toContainText('How strong?')
  await button(underway(page), 'Cancel').click()

  await button(card(page, 'Asha'), 'Enter a trance').click()
  await button(page, 'Choose and roll: Observe spirits').click()
  await expect(result(page)).toContainText(/Observe spirits: rolled \d+ on 1d100/)

  await tab(page, 'Fair fight?')
  await button(page, /^Leave .* out$/)
    .last()
    .click()
  await page.getByLabel('Fights', { exact: true }).selectOption('100,000')
  await button(page, 'Simulate').click()
  await button(page, 'Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  await page.getByLabel('Fights', { exact: true }).selectOption('2,000')
  await button(page, 'Simulate').click()
  const verdict = page.getByRole('region', { name: 'Verdict' })
  await expect(verdict.getByRole('listitem').first()).toHaveText(
    /Victory for Wisp, Wisp 2 and Wisp 3\s*[\d.]+%\s*± [\d.]+%/,
    { timeout: 30_000 },
  )
  await expect(verdict).toContainText('How 2,000 fights ended')
  await expect(verdict).toContainText('Nobody flees')
  await expectAccessible(page)
})

test('the place keeps the keyboard when it is chosen or cleared, and follows a new name', async ({
  app,
  page,
}) => {
  await open(app, ['veil'], { staged: false })
  const place = page.getByRole('combobox', { name: 'Place' })
  await place.pressSequentially('cry')
  await page.keyboard.press('Enter')
  await expect(place).toHaveValue('Crypt')
  await expect(place).toBeFocused()
  await change(page, (store) =>
    store.edit('Rename', (draft) => draft.update('locations', 'crypt', { name: 'Vault' })),
  )
  await expect(place).toHaveValue('Vault')
  await button(page, 'Clear Place').press('Enter')
  await expect(place).toHaveValue('')
  await expect(place).toBeFocused()
})

test('a fight that lacks a figure offers the sheet, and runs once it is filled in', async ({ app, page }) => {
  await open(app, ['mythras'])
  await change(page, (store) =>
    store.edit('Forget', (draft) =>
      draft.update('spirits', 'wisp', { sheets: { mythras: { fields: { ins: 10, cha: 11 } } } }),
    ),
  )
  await tab(page, 'Fair fight?')
  await page.getByLabel('Fights', { exact: true }).selectOption('2,000')
  await button(page, 'Simulate').click()
  await expect(button(page, /^Open .*’s sheet$/)).toHaveText(['Open Wisp’s sheet'])
  await button(page, 'Open Wisp’s sheet').click()
  await expect(page.getByRole('dialog').getByLabel('POW', { exact: true })).toBeFocused()
  await page.keyboard.type('14')
  await button(page, 'Done').click()
  await button(page, 'Simulate').click()
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('How 2,000 fights ended')
})

test('the clock stops before hosting kills, and a spell is cast in two clicks', async ({ app, page }) => {
  await open(app, ['osr', 'rip'])
  await change(page, (store) =>
    store.edit('Train', (draft) => {
      const rip = {
        fields: {
          paths: [{ name: 'Shamanic', amount: 2 }],
          prepared: [{ name: 'Spirit Sight' }, { name: 'Hold' }],
        },
      }
      draft.update('mortals', 'asha', { sheets: { rip } })
    }),
  )
  await button(page, /^Rules:/).click()
  await page.getByRole('menuitem', { name: 'All' }).click()
  await app.saved()
  await page.reload()
  await button(card(page, 'Asha'), 'Add a sheet for Mediums and pacts').click()
  await expect(page.getByRole('dialog').locator('input:focus')).toHaveValue('')
  await page.getByRole('dialog').getByLabel('Level').fill('4')
  await page.getByRole('dialog').getByLabel('CON').fill('13')
  await expectAccessible(page)
  await button(page, 'Done').click()
  await expect(card(page, 'Asha')).toBeFocused()
  await button(page, 'Host a spirit').click()
  await expect(card(page, 'Asha')).toContainText('Hosting')
  for (let hour = 0; hour < 6; hour++) await page.keyboard.press('>')
  await expect(button(page, 'CON: 1')).toBeVisible()
  await expect(button(page, 'Carry on')).toBeVisible()
  await button(page, 'Resolve').click()
  await button(page, 'The spirit leaves just in time').click()
  await expect(result(page)).toContainText('Wisp leaves Asha.')

  await button(page, 'Cast').click()
  await button(page, 'Choose and roll: Spirit Sight').click()
  await expect(page.getByRole('region', { name: 'Play' })).toContainText(/Spirit Sight: rolled \d on 1d6/)
})

test('an offer to carry on goes once the clock has moved', async ({ app, page }) => {
  await open(app, ['veil'])
  await change(page, (store) =>
    store.edit('Possess', (draft) => {
      const [parties, now] = [{ spiritId: 'wisp', mortalId: 'asha', since: 0 }, draft.campaign.settings.clock]
      draft.put('bonds', { ...parties, kind: 'possession', system: 'veil', due: now + 10 })
      draft.put('bonds', { ...parties, kind: 'pact', due: now + 600 })
    }),
  )
  await button(page, /^Wait until: Pact/).click()
  // The pointer holds a notice open, so only going stale can remove it.
  await button(page, 'Carry on').hover()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(button(page, 'Carry on')).toBeHidden()
})
