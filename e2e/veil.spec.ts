import type { Page } from '@playwright/test'
import { DAY } from '@shared/world/calendar'
import { edited } from '@shared/campaign'
import { pin, square, world } from '@shared/world/veil/testing/worlds'
import { expect, expectAccessible, test } from './support'
import { openCampaign } from './support/campaign'

const ECLIPSE = 40 * DAY + 12 * 60 + 5

const fen = edited(
  world({
    zones: { 'Marrow Fen': { base: 'village' }, 'The drowning': { shift: -4, shape: square(40, 40, 20) } },
    locations: {
      Chapel: { pin: pin(50, 50) },
      Abbey: { base: 'town', holy: true },
      Mill: { pin: pin(5, 5) },
    },
    events: { Eclipse: { shift: -4, when: { kind: 'once', start: ECLIPSE }, duration: 7 } },
  }),
  (draft) => {
    const spiritId = draft.put('spirits', {
      name: 'Wisp',
      locationId: 'Mill',
      sheets: { veil: { fields: { hd: '5' } } },
    }).id
    const mortalId = draft.put('mortals', { name: 'Ada' }).id
    draft.put('bonds', { kind: 'possession', system: 'veil', spiritId, mortalId, since: 0, due: 9 * DAY })
    draft.put('bonds', { kind: 'pact', spiritId, mortalId, since: 0, due: 2 * DAY })
  },
)

const clock = (page: Page) => page.getByRole('timer')
const row = (page: Page, name: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) })
const dc = (page: Page, name: string) =>
  row(page, name).getByRole('button', { name: /DC \d/ }).getByText(/^DC/)

async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

async function jumpTo(page: Page, date: string) {
  await clock(page).click()
  await enter(page, 'Jump to', date)
  await page.keyboard.press('Escape')
}

async function deleteInDialog(page: Page, thenFocused: string) {
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('button', { name: thenFocused })).toBeFocused()
}

test.beforeEach(async ({ app }) => {
  await openCampaign(app, fen)
  await app.goTo('Readings')
})

test('the table follows the clock and each edit, and exports what it shows', async ({ app, page }) => {
  await expect(dc(page, 'Chapel')).toHaveText('DC 11')
  await page.keyboard.press('.')
  await page.keyboard.press('>')
  await expect(clock(page)).toHaveText('1 Frost 1, 13:10')

  await page.keyboard.press('j')
  await enter(page, 'Jump to', '1-2-31 03:30')
  await expect(page.getByRole('alert')).toContainText('There is no day 31 in Thaw')
  await enter(page, 'Jump to', '2 Frost 03:30')
  await expect(dc(page, 'Chapel')).toHaveText('DC 9')
  await expectAccessible(page)
  await page.getByRole('button', { name: '+1 day' }).click()
  await expect(page.getByText('Pact falls due: Wisp and Ada.')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(clock(page)).toHaveText('2 Frost 1, 03:30')

  await dc(page, 'Chapel').click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /15\s*Village \(Marrow Fen\)/,
    /−4\s*The drowning/,
    /−2\s*Witching Hour/,
    /−1\s*Night\s*Witching Hour counts/,
  ])
  await page.keyboard.press('Escape')

  await page.getByRole('columnheader', { name: 'Veil' }).getByRole('button').click()
  await row(page, 'Abbey').getByLabel('Own base').selectOption('Frontier (12)')
  await row(page, 'Mill').getByLabel('Own shift').pressSequentially('-10')
  await expect(dc(page, 'Mill')).toHaveText('DC 3')
  await row(page, 'Abbey').getByLabel('Own shift').click()
  await expect(page.getByRole('rowheader')).toHaveText(['Chapel', 'Abbey', 'Mill'])
  await page.getByLabel('Filter locations').pressSequentially('marrow')
  await expect(page.getByRole('rowheader')).toHaveText(['Mill', 'Chapel'])
  await page.getByLabel('Filter locations').clear()
  await page.getByLabel('DC at most').fill('9')
  await expect(page.getByRole('rowheader')).toHaveText(['Mill', 'Chapel'])
  const { text } = await app.savedFile(() => page.getByRole('button', { name: 'Export CSV' }).click())
  expect(
    text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(',', 2).join()),
  ).toEqual(['name,dc', 'Mill,3', 'Chapel,9'])
})

test('the clock stops where a roll is needed, unless told to carry on', async ({ page }) => {
  await clock(page).click()
  await page.getByRole('button', { name: 'Pick a day' }).click()
  await expect(page.getByTitle('1 Frost 1', { exact: true })).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await enter(page, 'Jump to', '1-1-20 08:00')
  await page.keyboard.press('Escape')
  await expect(clock(page)).toHaveText('10 Frost 1, 00:00')
  await expect(page.getByText(/Ada saves to repel Wisp/)).toBeVisible()
  await page.getByRole('button', { name: 'Carry on' }).click()
  await expect(clock(page)).toHaveText('20 Frost 1, 08:00')
})

test('a location takes a condition and a fading change', async ({ page }) => {
  await page.getByRole('button', { name: 'Mill', exact: true }).click()
  await page.getByLabel('Shift', { exact: true }).fill('-1')
  await expect(dc(page, 'Mill')).toHaveText('DC 14')
  await page.getByLabel('Applies').selectOption('Only at night')
  await expect(dc(page, 'Mill')).toHaveText('DC 15')

  await page.getByRole('button', { name: 'Record a change' }).click()
  await page.getByLabel('Why', { exact: true }).fill('The miller drowned')
  await page.getByLabel('By how much').fill('-4')
  await page.getByLabel('For how long').fill('4 days')
  await page.getByLabel('Fades').check()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Record', exact: true }).click()
  await expect(dc(page, 'Mill')).toHaveText('DC 11')
  await expect(page.getByRole('figure')).toContainText('Thinnest: DC 8, 2 Frost 1, 03:00')

  await jumpTo(page, '1-1-2 12:00')
  await expect(dc(page, 'Mill')).toHaveText('DC 12')
  await expect(page.getByRole('list', { name: 'Veil changes' })).toContainText(/fading over 4 days\s*Now −3/)
  await expectAccessible(page)

  await page.getByRole('list', { name: 'Veil changes' }).getByRole('button').click()
  await deleteInDialog(page, 'Record a change')
  await expect(dc(page, 'Mill')).toHaveText('DC 15')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(dc(page, 'Mill')).toHaveText('DC 12')
})

test('the forecast finds a seven-minute eclipse, and leads to it on the map', async ({ app, page }) => {
  // A worker that never answers, so that there is time to cancel.
  await app.context.route(/forecast\.worker/, (route) => route.fulfill({ contentType: 'text/javascript' }))
  await page.getByRole('radio', { name: 'Forecast' }).check()
  await expect(page.getByRole('progressbar', { name: 'Forecasting 3 locations' })).toBeVisible()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Forecast', exact: true })).toBeFocused()
  await app.context.unroute(/forecast\.worker/)
  await page.keyboard.press('Enter')
  await expect(row(page, 'Chapel').getByRole('gridcell')).toHaveText(
    '10 10 10 10 10 10 10 10 10 9 10 10'.split(' '),
  )

  await page.getByLabel('For', { exact: true }).selectOption('7 days')
  await expect(page.getByLabel('By', { exact: true }).locator(':checked')).toHaveText('Days')
  await page.getByLabel('For', { exact: true }).selectOption('A year')
  const thinnest = page.getByRole('list', { name: 'Thinnest' }).getByRole('link').first()
  await expect(thinnest).toHaveText(/DC 7\s*Chapel\s*Eclipse\s*11 Thaw 1, 12:05,\s*for\s+7 minutes/)

  await page.getByRole('combobox', { name: 'Spirit' }).click()
  await page.getByRole('option', { name: 'Wisp' }).click()
  await expect(page.getByRole('list', { name: 'Even odds' }).getByRole('listitem')).toHaveText([
    /DC 13\s*Presence or more, 50%\s*2 Frost 1, 03:00,\s*even odds or better for\s+1 hour/,
    /not within a year; it needs DC 8/,
    /not within a year; it needs DC 3/,
  ])
  await expectAccessible(page)

  await page.getByRole('grid').focus()
  for (const key of ['ArrowDown', ...Array<string>(40).fill('ArrowRight')]) await page.keyboard.press(key)
  await expect(page.getByTitle('−4 Eclipse')).toContainText('11')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Time preview' })).toContainText('11 Thaw 1, 12:05')
  await expect(page.getByRole('main').getByText('DC 7', { exact: true }).first()).toBeVisible()
  await expect(clock(page)).toHaveText('1 Frost 1, 12:00')

  await app.goTo('Readings')
  await expect(thinnest).toContainText('11 Thaw 1, 12:05')
})

test('a dialog stays open on a wrong field, and its edits wait', async ({ app, page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const days = page.getByRole('group', { name: 'Month 2', exact: true }).getByLabel('Days')
  const openEvent = async () => {
    await button('Add event').click()
    await page.getByRole('menuitem', { name: 'Your own event' }).click()
  }
  await app.goTo('Calendar')
  await openEvent()
  await page.getByLabel('Shift').fill('-1.5')
  await page.getByLabel('Name').fill('Wake')
  await button('Add').click()
  await expect(page.getByLabel('Shift')).toBeFocused()
  await page.mouse.click(5, 5)
  await expect(page.getByLabel('Shift')).toHaveValue('-1.5')
  await page.keyboard.press('Escape')

  await button('Edit calendar').click()
  await days.fill('3l')
  await page.getByRole('radio', { name: 'Moons' }).click()
  await expect(page.getByRole('radio', { name: 'Months' })).toBeChecked()
  await button('Review changes').click()
  await expect(days).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await button('Edit calendar').click()
  await days.fill('31')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await app.goTo('Roster')
  await app.goTo('Calendar')
  await button('Edit calendar').click()
  await expect(days).toHaveValue('31')
  await button('Cancel').click()
  await openEvent()
  await expect(page.getByLabel('Name')).toHaveValue('Wake')
})

test('the calendar takes events and edits, and moves to Earth', async ({ app, page }) => {
  await app.goTo('Calendar')
  await page.getByRole('button', { name: 'Add event' }).click()
  await page.getByRole('menuitem', { name: 'Your own event' }).click()
  await page.getByLabel('Name').fill('Waking Moon')
  await page.getByLabel('Happens').selectOption('By the moon')
  await page.getByLabel('Which').selectOption('The year’s first')
  await page.getByRole('combobox', { name: 'Where' }).fill('Mil')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(page.getByText('Choose one from the list.')).toBeVisible()
  await page.getByRole('combobox', { name: 'Where' }).clear()
  await page.getByRole('dialog').getByLabel('Name').press('Enter')
  const fullMoon = page.getByRole('button', { name: /^15 .*−2 Waking Moon/ })
  await expect(fullMoon).toBeVisible()
  await page.getByRole('button', { name: /^Waking Moon/ }).click()
  await expectAccessible(page)
  await deleteInDialog(page, 'Add event')
  await expect(fullMoon).toBeHidden()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(fullMoon).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Edit calendar' }).click()
  await page.getByRole('group', { name: 'Month 2', exact: true }).getByLabel('Days').fill('10')
  await page.getByRole('radio', { name: 'Festivals' }).check()
  await page.getByRole('button', { name: 'Add festival' }).click()
  await page.getByLabel('Name').fill('Lantern Night')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Edit calendar' }).click()
  await page.getByRole('button', { name: 'Review changes' }).click()
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Eclipse' }).getByRole('cell')).toHaveText([
    'Eclipse',
    '11 Thaw 1, 12:05',
    '10 Thaw 1, 12:05',
  ])
  await page.getByRole('button', { name: 'Change the calendar' }).click()
  await expect(page.getByRole('button', { name: /^Lantern Night/ })).toBeVisible()

  await page.getByRole('button', { name: 'Edit calendar' }).click()
  await page.getByRole('radio', { name: 'Earth' }).check()
  await page.getByLabel('Latitude').fill('64.15')
  await page.getByLabel('Longitude').fill('-21.94')
  await page.getByLabel('Time zone').fill('Atlantic/Reykjavik')
  await page.getByRole('button', { name: 'Review changes' }).click()
  await expectAccessible(page)
  await page.getByLabel('The clock reads').fill('2026-8-12 17:45')
  await page.getByRole('button', { name: 'Change the calendar' }).click()
  await expect(clock(page)).toHaveText('12 August 2026, 17:45')
  await expect(page.getByText(/Solar eclipse,\s*16:47–18:4[78]/)).toBeVisible()
  await app.goTo('Readings')
  await expect(dc(page, 'Mill')).toHaveText('DC 11')
})
