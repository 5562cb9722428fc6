import { expect, test, type Page } from '@playwright/test'
import { sum } from 'es-toolkit'
import { compareSizes, withApp } from './support/apps'
import { TENFOLD } from './support/campaigns'
import { framesOf, pause, SAVED, SAVING, timeOf, watchProgress, type Sight } from './support/probes'
import { repeat, report } from './support/report'

/** Common words, rare ones, a rule, a typo, and a word that is nowhere. */
const QUERIES = ['the old mill', 'chapel of', 'session 42', 'spirit combat', 'barorw', 'the zzyzx']
const FILTERS = ['chapel of', 'mill', 'the well', 'barrow']

/** Times each press of a key, with a moment between them. */
const timeKeys = (page: Page, keys: string[], ...sights: Sight[]) =>
  repeat(keys.length, async (index) => {
    await pause(page, 60)
    return timeOf(page, () => page.keyboard.press(keys[index]!), ...sights)
  })

async function timeTyping(page: Page, label: string, texts: string[], ...sights: Sight[]) {
  const times = await repeat(texts.length, async (index) => {
    await page.locator(`input[aria-label="${label}"]`).selectText()
    return timeKeys(page, [...texts[index]!], ...sights)
  })
  return times.flat()
}

/** Ticks and unticks a box. Unlike typing, which views may wait out, each is a whole edit. */
function timeTicks(page: Page, name: string, count = 20) {
  const box = page.getByRole('checkbox', { name })
  return repeat(count, async () => {
    await box.hover()
    await pause(page, 200)
    await page.mouse.down()
    return timeOf(page, () => page.mouse.up(), SAVING, SAVED)
  })
}

test('editing', () =>
  compareSizes(2, async (app) => {
    const { page } = app
    await page.getByRole('treeitem').first().click()
    const atlas = await timeTicks(page, 'Holy ground')
    await app.goTo('Readings')
    await page.getByRole('rowheader').first().getByRole('button').click()
    const veil = await timeTicks(page, 'Holy ground')
    await app.goTo('Roster')
    await page.locator('[role=listbox] [role=option]').first().click()
    await page.getByRole('textbox', { name: 'Name', exact: true }).press('End')
    const roster = await timeKeys(page, [...'-of-the-drowned-mill'], SAVING, SAVED)
    return {
      'An edit to “Saved”: Atlas': atlas,
      'An edit to “Saved”: Veil table': veil,
      'An edit to “Saved”: Roster': roster,
    }
  }))

test('typing and scrolling', () =>
  compareSizes(2, async (app) => {
    const { page } = app
    const places = await timeTyping(page, 'Filter places', FILTERS)
    await app.goTo('Readings')
    const veil = await timeTyping(page, 'Filter locations', FILTERS)
    await app.goTo('Notes')
    const notes = await timeTyping(page, 'Filter notes', FILTERS)
    await app.goTo('Roster')
    await page.getByRole('listbox', { name: 'Spirits' }).hover()
    const scrolling = await framesOf(page, () => repeat(120, () => page.mouse.wheel(0, 120)))
    await expect(page.locator('[role=option][aria-posinset="300"]')).toBeVisible()
    const roster = await timeTyping(page, 'Search spirits', FILTERS)

    const results = (busy: boolean): Sight => [`[aria-label=Results][aria-busy=${busy}]`]
    await page.keyboard.press('ControlOrMeta+k')
    await page.locator(results(false)[0]).waitFor()
    return {
      'A keystroke: search': await timeTyping(page, 'Search', QUERIES, results(true), results(false)),
      'A keystroke: Atlas filter': places,
      'A keystroke: Veil filter': veil,
      'A keystroke: Notes filter': notes,
      'A keystroke: Roster filter': roster,
      'Scrolling the Roster: frame': scrolling.moving,
    }
  }))

test('the whole roster', () =>
  compareSizes(12, async (app) => {
    const { page } = app
    await app.goTo('Roster')
    await page.getByRole('button', { name: 'Sort', exact: true }).click()
    const sorting = await timeOf(page, () => page.getByRole('menuitem', { name: 'Strength' }).click())
    await page.getByRole('button', { name: 'Select all' }).click()
    return {
      'The first sort by strength': [sorting],
      'An edit of every spirit, to “Saved”': await timeTicks(page, 'Revealed', 7),
    }
  }))

test('forecast', () =>
  withApp(TENFOLD, async (app) => {
    const { page } = app
    await app.goTo('Readings')
    await page.getByRole('radio', { name: 'Forecast' }).check()
    await page.getByRole('grid').waitFor()
    const span = (await page.getByLabel('For', { exact: true }).elementHandle())!
    const progress = await watchProgress(page)
    const { all } = await framesOf(page, async () => {
      await span.selectOption('A year')
      await page.waitForFunction(() => document.querySelector('[role=grid]')?.ariaColCount === '362')
    })
    expect(await progress(), 'steps of progress shown').toBeGreaterThan(10)
    const name = 'A year’s forecast: worst frame'
    report({ name, samples: [Math.max(...all)], against: ['the whole wait', [sum(all)]], atMost: 0.1 })
  }))
