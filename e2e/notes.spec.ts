import type { Page } from '@playwright/test'
import { edited, emptyCampaign } from '@shared/campaign'
import { expect, expectAccessible, test } from './support'
import { openCampaign, records } from './support/campaign'

const FEN = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  draft.put('locations', { id: 'well', name: 'Well, The Drowned', notes: 'Its water is **never** still.' })
  draft.put('locations', { id: 'mound', name: 'Sídhe Mound' })
  draft.put('spirits', { id: 'a', name: 'Wisp', locationId: 'well' })
  draft.put('spirits', {
    id: 'b',
    name: 'Wisp',
    locationId: 'mound',
    notes: 'Lures *1d6* pedlars to [[well, the drowned]].',
  })
  draft.put('notes', { id: 'rumours', name: 'Rumours', notes: 'Ask at [[Eel]] about the lanterns.' })
})

const button = (within, name) => within.getByRole('button', { name, exact: true })
const link = (within, name) => within.getByRole('link', { name, exact: true })
const textbox = (within, name) => within.getByRole('textbox', { name, exact: true })
const listed = (page: Page) => page.getByRole('listbox', { name: 'All notes' }).getByRole('option')
const results = (page: Page) => page.getByRole('listbox', { name: 'Results' }).getByRole('option')
const completions = (page: Page) => page.getByRole('listbox', { name: 'Completions' }).getByRole('option')

async function search(page: Page, text: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Search' }).fill(text)
  await expect(page.getByRole('listbox', { name: 'Results' })).toHaveAttribute('aria-busy', 'false')
}

async function open(page: Page, text: string) {
  await search(page, text)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Search' })).toBeHidden()
}

test('a note is written by keyboard, links to namesakes, keeps a secret and survives a restart', async ({
  app,
  page,
}) => {
  await openCampaign(app, FEN)
  await page.keyboard.press('Alt+n')
  const note = page.getByRole('article')
  await expect(textbox(note, 'Name')).toBeFocused()
  await page.keyboard.type('Session 1\n')
  await expect(textbox(note, 'Notes')).toBeFocused()
  await page.keyboard.type('- Met [[wis')
  await expect(completions(page)).toHaveText([/Well, The Drowned/, /Sídhe Mound/])
  await expectAccessible(page)
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.keyboard.type('.\nAt ')
  await button(note, 'Link to a record').click()
  await page.keyboard.type('drowned')
  await completions(page).getByText('Well, The Drowned').click()
  await page.keyboard.press('ControlOrMeta+Shift+s')
  await page.keyboard.type('it lied')
  await page.keyboard.press('End')
  await page.keyboard.type(' <img src=/x> ![map](https://example.com/a.png) [[The Toll]]')
  await page.keyboard.press('Escape')
  await expect(button(note, 'Edit notes')).toBeFocused()
  await expect(note.getByRole('listitem')).toHaveText([
    'Met Wisp.',
    /^At Well, The Drownedit lied <img src=\/x> map/,
  ])
  await expect(note.getByTitle('Secret', { exact: true })).toHaveText('it lied')
  await expect(note.locator('img[src]')).toHaveCount(0)

  await link(note, 'Well, The Drowned').focus()
  await expect(page.getByRole('tooltip')).toContainText('Its water is never still.')
  await expectAccessible(page)
  await note.getByLabel('Tags').fill('session')
  await page.keyboard.press('Enter')
  await note.getByLabel('Pinned for tonight').check()
  await note.getByLabel('Revealed to players').check()
  await expect(page.getByRole('tooltip')).toBeHidden()
  await expectAccessible(page)

  await button(note, 'Create the note The Toll').click()
  await expect(textbox(note, 'Name')).toHaveValue('The Toll')
  await expect(textbox(note, 'Notes')).toBeFocused()
  await page.keyboard.type('A penny')
  await page.keyboard.press('Shift+Home')
  await button(note, 'Mark as secret').click()
  await expect(textbox(note, 'Notes')).toHaveText('%%A penny%%')
  await link(note.getByRole('list', { name: 'Linked from' }), 'Session 1').click()

  await app.saved()
  page = await app.restart()
  await page.getByLabel('Show', { exact: true }).selectOption('#session')
  await expect(listed(page)).toHaveText([/^Session 1/])
  await expect(page.getByLabel('Pinned for tonight')).toBeChecked()
  await expect(page.getByLabel('Revealed to players')).toBeChecked()
  await link(page, 'Wisp').hover()
  await expect(page.getByRole('tooltip')).toContainText('Spirit · Sídhe Mound')
  await link(page, 'Wisp').click()
  await expect(page).toHaveURL(/roster\?spirit=b$/)
  const statblock = page.getByRole('article', { name: /statblock/ })
  await expect(statblock.locator('em').getByRole('button', { name: 'Roll 1d6' })).toBeVisible()
  await link(statblock, 'well, the drowned').click()
  await expect(page).toHaveURL(/atlas\?location=well/)
})

test('links follow a name as it is typed, and one undo puts everything back', async ({ app, page }) => {
  await openCampaign(app, FEN)
  await open(page, 'drowned')
  await expect(page.getByRole('list', { name: 'Linked from' })).toContainText('Lures 1d6 pedlars to well')
  const before = await records(page)
  await textbox(page, 'Name').selectText()
  await page.keyboard.type('Eel|Pit #2')
  await expect(link(page.getByRole('list', { name: 'Linked from' }), 'Wisp')).toBeVisible()
  expect(await records(page)).toMatchObject({
    spirits: { b: { notes: 'Lures *1d6* pedlars to [[Eel\\|Pit \\#2]].' } },
    notes: { rumours: { notes: 'Ask at [[Eel]] about the lanterns.' } },
  })
  await search(page, 'pedlars')
  await expect(results(page)).toHaveText([/pedlars to Eel\|Pit #2/])
  await page.keyboard.press('Escape')
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click()
  expect(await records(page)).toEqual(before)
})

test('search finds records, text, rules and commands, and keeps up with edits', async ({ app, page }) => {
  await openCampaign(app, FEN)
  await page.setViewportSize({ width: 1024, height: 700 })
  await button(page.getByRole('banner'), 'Search').click()
  await expect(results(page).first()).toContainText('Go to')
  await page.keyboard.type('sidhe muond')
  await expect(results(page)).toHaveText([/^Sídhe Mound/])
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(button(page.getByRole('banner'), 'Search')).toBeFocused()

  await search(page, 'wisp')
  await page.keyboard.press('ArrowDown')
  await expect(results(page).nth(1)).toHaveAttribute('aria-selected', 'true')
  await results(page).filter({ hasText: 'Sídhe Mound' }).click()
  await expect(page).toHaveURL(/spirit=b$/)
  await open(page, 'spirit combat')
  await expect(page).toHaveURL(/rules\?topic=mythras/)
  await open(page, 'new note')
  await expect(textbox(page, 'Name')).toBeFocused()
  await page.keyboard.type('Quagmire')
  await open(page, 'lanterns ask')
  await expect(textbox(page, 'Name')).toHaveValue('Rumours')
  await page
    .getByRole('article')
    .getByText('Ask at')
    .click({ position: { x: 1, y: 10 } })
  await expect(textbox(page, 'Notes')).toBeFocused()
  await page.keyboard.type('1. ')
  await expect(textbox(page, 'Notes')).toHaveText(/^1. Ask at/)

  // Enter straight after the last key waits for its results.
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('quagmrie\n')
  await expect(textbox(page, 'Name')).toHaveValue('Quagmire')
  await button(page, 'Delete note').click()
  await expect(listed(page)).toHaveText([/^Rumours/])
  await search(page, 'Quagmire')
  await expect(results(page)).toHaveText([/^Create the note “Quagmire”/])

  // It also waits for commands whose code is still on its way.
  await page.keyboard.press('Escape')
  await app.saved()
  let arrive = () => {}
  const arrived = new Promise<void>((resolve) => (arrive = resolve))
  await page.context().route(/assets\/export-/, (route) => arrived.then(() => route.continue()))
  await page.reload()
  await button(page.getByRole('banner'), 'Search').click()
  await page.keyboard.type('rumours')
  await expect(results(page).first()).toContainText('Rumours')
  await page.getByRole('combobox', { name: 'Search' }).fill('export bestiary')
  await page.keyboard.press('Enter')
  await expect(results(page)).toHaveCount(0)
  arrive()
  await expect(button(page, 'Save GM edition…')).toBeVisible()
})

test('a long list of notes draws only what is in view, and is worked by keyboard', async ({ app, page }) => {
  const many = edited(FEN, (draft) => {
    for (let day = 1; day <= 500; day++) draft.put('notes', { name: `Day ${day}`, notes: '[[Rumours]]' })
  })
  await openCampaign(app, many)
  await app.goTo('Notes')
  await page.getByRole('listbox', { name: 'All notes' }).press('End')
  await expect(textbox(page, 'Name')).toHaveValue('Rumours')
  expect(await listed(page).count()).toBeLessThan(40)
  await expect(button(page, 'Show more of the 500')).toBeVisible()
  await page.keyboard.press('ArrowUp')
  await expect(textbox(page, 'Name')).toHaveValue('Day 500')
  await page.keyboard.press('Delete')
  await expect(textbox(page, 'Name')).toHaveValue('Rumours')
  await page.getByRole('searchbox', { name: 'Filter notes' }).fill('day 49')
  await expect(page.getByText('15 of 500 notes')).toBeVisible()
})

test('a name with many links to it is stored on Enter or on leaving, and undone as one', async ({
  app,
  page,
}) => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('notes', { id: 'eel', name: 'Eel' })
    for (let n = 0; n < 60; n++) draft.put('notes', { id: `n${n}`, name: `Tale ${n}`, notes: '[[Eel]]' })
  })
  const told = async () =>
    new Set(Object.values((await records(page)).notes).flatMap(({ notes }) => notes || []))
  await openCampaign(app, campaign)
  await app.goTo('Notes')
  await listed(page).first().click()
  const name = textbox(page.getByRole('article'), 'Name')
  await name.press('End')
  await name.pressSequentially(' King')
  expect(await told()).toEqual(new Set(['[[Eel]]']))
  await name.press('Enter')
  expect(await told()).toEqual(new Set(['[[Eel King]]']))

  await name.fill('Eel Queen')
  await page.keyboard.press('Alt+n')
  await expect.poll(told).toEqual(new Set(['[[Eel Queen]]']))
  const undo = page.getByRole('button', { name: /^Undo/ }).first()
  await undo.click()
  await undo.click()
  expect(await told()).toEqual(new Set(['[[Eel King]]']))
})
