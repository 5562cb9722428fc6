import type { Page } from '@playwright/test'
import { sampleCampaign } from '@resources/sample'
import { edited } from '@shared/campaign'
import { type App, expect, expectAccessible, test } from './support'
import { change, openCampaign, records } from './support/campaign'

const SMALL = { width: 1024, height: 700 }
/** What a 1440 × 900 window leaves at 200% zoom. */
const ZOOMED = { width: 720, height: 450 }

/** Each view, and the tabs to open in it in turn. */
const VIEWS = {
  Atlas: ['Places', 'Zones', 'Layers'],
  Readings: ['Locations', 'Forecast'],
  Calendar: [],
  Roster: ['Spirits', 'Statblock', 'Sheet', 'Details', 'Cards', 'Mortals'],
  Story: ['Plots', 'Courts', 'Web', 'Clues', 'Sessions', 'Sightings', 'Timeline'],
  Table: ['Scene', 'Tonight', 'Bonds', 'Fair fight?', 'Log'],
  Players: [],
  Notes: [],
  Rules: [],
  Backups: ['Backups', 'Trash'],
}

/** With no map and no spirits, there is less to open. */
const EMPTY_VIEWS = {
  ...VIEWS,
  Atlas: [],
  Roster: ['Spirits', 'Mortals'],
}

/** The only rules of axe on which the themes can differ. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

const rail = (page: Page) => page.getByRole('navigation', { name: 'Views' })

async function openTab(page: Page, name: string) {
  const main = page.getByRole('main')
  if (name === 'Places') {
    const toggle = main.getByRole('button', { name: 'Places and layers' })
    if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click()
  }
  if (name === 'Statblock') await main.getByRole('listbox').getByRole('option').first().click()
  await main.getByRole('radio', { name, exact: true }).check()
}

async function visitEverything(app: App, check: () => Promise<void>, views = VIEWS) {
  const { page } = app
  await expect(rail(page).getByRole('link')).toHaveText(Object.keys(VIEWS).slice(0, -2))
  await expect(page.getByRole('navigation', { name: 'Upkeep' }).getByRole('link')).toHaveCount(2)
  for (const [view, tabs] of Object.entries(views)) {
    await app.goTo(view)
    await expect(page.getByRole('heading', { level: 1, name: view })).toBeAttached()
    for (const tab of tabs.length > 0 ? tabs : [undefined])
      await test.step(`${view} ${tab ?? ''}`, async () => {
        if (tab) await openTab(page, tab)
        await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 })
        await check()
      })
  }
}

/** Runs in the page. Names what scrolls sideways, and each control that scrolling cannot bring under the pointer. */
function layoutFaults() {
  const faults = [...document.querySelectorAll('html, header, main, .inspector')]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => `${part.ariaLabel ?? part.tagName} is too wide`)
  const controls = document.querySelectorAll(
    'button:enabled, a[href], input:enabled, select:enabled, textarea',
  )
  for (const control of controls) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('.sr-only, svg')) continue
    const isHit = () =>
      [...control.getClientRects()].some(({ x, y, width, height }) =>
        control.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
      )
    if (!isHit()) control.scrollIntoView({ block: 'center', inline: 'center' })
    if (!isHit())
      faults.push(
        `Cannot reach ${control.ariaLabel ?? control.textContent}: ${control.outerHTML.slice(0, 90)}`,
      )
  }
  return faults
}

const withLongNames = () =>
  edited(sampleCampaign(), (draft) => {
    for (const table of ['maps', 'locations', 'zones', 'spirits', 'mortals', 'notes'] as const)
      for (const { id, name } of draft.original[table].values())
        draft.update(table, id, { name: `${name} of the Llanfairpwllgwyngyllgogerychwyrndrobwll Marches` })
  })

async function expectAccessibleInBothThemes(page: Page) {
  await page.emulateMedia({ colorScheme: 'light' })
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectAccessible(page, COLOUR_RULES)
}

test('every view of the sample passes axe in both themes', async ({ app, page }) => {
  test.slow()
  await app.openSample()
  await visitEverything(app, () => expectAccessibleInBothThemes(page))
})

test('every view of a new campaign passes axe in both themes', async ({ app, page }) => {
  test.slow()
  await expectAccessibleInBothThemes(page)
  await app.newCampaign()
  await visitEverything(app, () => expectAccessibleInBothThemes(page), EMPTY_VIEWS)
})

for (const [name, size] of Object.entries({ '1024 × 700': SMALL, '200% zoom': ZOOMED }))
  test(`every view fits at ${name}, even with long names`, async ({ app, page }) => {
    await page.setViewportSize(size)
    await openCampaign(app, withLongNames())
    await visitEverything(app, () =>
      expect.soft.poll(() => page.evaluate(layoutFaults), { timeout: 5000 }).toEqual([]),
    )
  })

test('the keyboard leads everywhere, nothing moves if asked not to, and a restart returns there', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await app.openSample()
  const digits = {
    Story: 9,
    Atlas: 1,
    Readings: 2,
    Roster: 3,
    Table: 4,
    Players: 5,
    Notes: 6,
    Rules: 7,
    Backups: 8,
  }
  for (const [view, digit] of Object.entries(digits)) {
    await page.keyboard.press(`Alt+${digit}`)
    await expect(page.getByRole('heading', { level: 1, name: view })).toBeAttached()
  }
  await page.keyboard.press('Tab')
  await expect(page.getByRole('main').getByRole('radio', { name: 'Backups' })).toBeFocused()
  await expect(page).toHaveTitle('The Sallow Coast – Veilkeeper')

  await page.keyboard.press('?')
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  await expect(sheet).toContainText('Go to Roster')
  await expect(sheet).toHaveCSS('animation-name', 'none')
  await expectAccessibleInBothThemes(page)
  await page.keyboard.press('Escape')
  await expect(sheet).toBeHidden()
  await test.step('the sheet lists the keys of the map on the Atlas alone', async () => {
    for (const [key, view, count] of [
      ['Alt+1', 'Atlas', 1],
      ['Alt+3', 'Roster', 0],
    ]) {
      await page.keyboard.press(key)
      await expect(page.getByRole('heading', { level: 1, name: view })).toBeAttached()
      await page.keyboard.press('?')
      await expect(sheet).toContainText('Go to Roster')
      await expect(sheet.getByText(/^Click at the crosshair\s*Enter$/)).toHaveCount(count)
      await page.keyboard.press('Escape')
      await expect(sheet).toBeHidden()
    }
  })
  await page.keyboard.press('j')
  await expect(page.getByRole('dialog', { name: 'Move the clock' })).toBeVisible()
  await page.keyboard.press('Escape')

  await test.step('a dialog opened from a menu returns to the menu’s button', async () => {
    await page.getByTitle('Campaigns').press('Enter')
    await expect(page.getByRole('menu')).toBeVisible()
    await expectAccessibleInBothThemes(page)
    await page.getByRole('menuitem', { name: 'Rename campaign' }).press('Enter')
    await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(page.getByTitle('Campaigns')).toBeFocused()
  })

  await test.step('a picker passes axe, even with nothing to offer', async () => {
    await page.keyboard.press('Alt+4')
    await page.getByRole('combobox', { name: 'Place' }).pressSequentially('zz')
    await expect(page.getByRole('option', { name: 'Nothing matches.' })).toBeVisible()
    await expectAccessibleInBothThemes(page)
    await page.keyboard.press('Escape')
  })

  await test.step('one corner of a zone moves', async () => {
    const { zones } = await records(page)
    const zone = Object.values(zones).find(({ shape }) => shape.kind === 'polygon')
    const corners = async () => (await records(page)).zones[zone.id].shape.polygons.flat(2)
    const before = await corners()
    await page.evaluate((id) => (location.hash = `/atlas?zone=${id}`), zone.id)
    await expect(page.getByRole('region', { name: 'Zone', exact: true })).toBeVisible()
    for (const key of ['n', 'n', 'Alt+Shift+ArrowUp', 'Alt+Shift+ArrowUp']) await page.keyboard.press(key)
    const after = await corners()
    const moved = after.filter((corner) => !before.map(String).includes(String(corner)))
    expect([after.length, moved.length]).toEqual([before.length, 1])
    expect(moved[0][0]).toBe(before[1][0])
    expect(moved[0][1]).toBeGreaterThan(before[1][1])
  })

  await page.keyboard.press('Alt+3')
  await page.getByRole('button', { name: 'Sort', exact: true }).press('Enter')
  await page.getByRole('menuitem', { name: 'Kind' }).press('Enter')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Ancestor')
  await page.getByRole('option', { name: /^Mother Annis Vey/ }).click()
  await page.getByRole('link', { name: 'Odds map' }).press('Enter')
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Mother Annis Vey')

  await app.saved()
  page = await app.restart()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Drowned Chapel')
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Mother Annis Vey')
})

test('a double click does one thing, but an arrow counts both clicks', async ({ app, page }) => {
  await app.openSample()
  const before = await records(page)
  const twice = (name) => page.getByRole('button', { name }).first().dblclick({ delay: 50 })

  await app.goTo('Table')
  await page.getByRole('button', { name: 'Send Wren Teasel out of' }).click({ clickCount: 3, delay: 50 })
  await app.goTo('Roster')
  await twice('New spirit')
  const after = await records(page)
  expect(after.settings.scene.mortalIds).toHaveLength(before.settings.scene.mortalIds.length - 1)
  expect(Object.keys(after.spirits)).toHaveLength(Object.keys(before.spirits).length + 1)

  await twice(/^Undo/)
  await expect(page.getByText(/^Undone: /)).toHaveText(['Undone: Send out of the scene'])
  expect(await records(page)).toEqual(before)

  await page.getByRole('button', { name: 'Dice tray' }).click()
  await twice(/^Roll$/)
  await expect(page.getByRole('list', { name: 'Earlier rolls' }).getByRole('listitem')).toHaveCount(1)
  await page.keyboard.press('Escape')

  await test.step('a row that takes over the button of a removed one stays', async () => {
    const powers = ['One', 'Two', 'Three'].map((name) => ({ name }))
    await change(
      page,
      (store, powers) =>
        store.edit('Add', (draft) =>
          draft.put('spirits', { name: 'Aaa', sheets: { veil: { fields: { powers } } } }),
        ),
      powers,
    )
    await page.getByRole('option', { name: /^Aaa/ }).click()
    await page.getByRole('radio', { name: 'Sheet', exact: true }).check()
    await twice('Remove One')
    await expect(page.getByRole('button', { name: /^Remove (One|Two|Three)$/ })).toHaveCount(2)
  })

  await test.step('a dialog stays open', async () => {
    await app.goTo('Atlas')
    await page.getByRole('treeitem').first().click()
    await twice('Populate')
    await page.getByRole('button', { name: 'One more' }).click()
  })
})
