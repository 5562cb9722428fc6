import { readFile } from 'node:fs/promises'
import { unzipSync } from 'fflate'
import { twoColourPng } from '../shared/base/images/testing/files'
import { expect, runCli, test } from './support'
import { atlasOf } from './support/atlas'
import { campaignMenu, records, restoreFromBackups } from './support/campaign'

const SIZE = [1000, 600]
const IMAGE = twoColourPng(...SIZE)

const button = (page, name) => page.getByRole('button', { name, exact: true })

async function expectTheFen(app) {
  await app.goTo('Atlas')
  const atlas = atlasOf(app.page, SIZE)
  await atlas.drawn()
  await button(app.page, 'Show the whole map').click()
  await atlas.expectAt([300, 300], /DC 11\s+Drowned Chapel/)
  const [red, , blue] = await atlas.colourAt([900, 150])
  expect(blue - red, 'the image’s blue half is drawn').toBeGreaterThan(100)
}

test('a GM prepares a game, quits, and gets it all back, even in an empty profile', async ({ app, page }) => {
  test.slow()
  const atlas = atlasOf(page, SIZE)

  await test.step('begin, and map', async () => {
    await button(page, 'New campaign').click()
    await page.getByRole('dialog').getByLabel('Name').fill('Fenland')
    await page.getByRole('radio', { name: 'A map image' }).check()
    await app.chooseFiles({ name: 'Fen.png', content: IMAGE }, () => button(page, 'Create').click())
    await atlas.use('Place a location')
    await atlas.click([300, 300])
    await atlas.name('Drowned Chapel')
  })

  await test.step('paint zones', async () => {
    await atlas.use('polygon')
    await atlas.click([150, 120], [480, 120], [480, 480], [150, 480], [150, 120])
    await atlas.name('Marrow Fen')
    await page.getByLabel('Base', { exact: true }).selectOption('Village (15)')
    await atlas.use('circular')
    await atlas.drag([340, 340], [430, 340])
    await atlas.name('The drowning')
    await page.getByLabel('Shift').fill('-4')
    await atlas.expectAt([200, 160], /DC 15/)
  })

  await test.step('track the Veil', async () => {
    await app.goTo('Readings')
    const chapel = page.getByRole('row').filter({ hasText: 'Drowned Chapel' })
    await expect(chapel).toContainText(/DC 11\s*15 Village \(Marrow Fen\), −4 The drowning/)
    await chapel.getByLabel('Own shift').fill('-2')
    await expect(chapel).toContainText('DC 9')
    await page.getByRole('button', { name: /^Undo/ }).click()
    const { text } = await app.savedFile(() => button(page, 'Export CSV').click())
    expect(text).toMatch(/Drowned Chapel,.*\b11\b/)
  })

  await test.step('keep a roster', async () => {
    await app.goTo('Roster')
    await page.keyboard.press('ControlOrMeta+i')
    const content =
      'name,type,POW,INS,CHA,HD,location\nReed Whisperer,animal nature,14,10,11,,Drowned Chapel\nShade,ghost,,,,5,\nBrute,,strong,,,,\n'
    await app.chooseFiles({ name: 'roster.csv', content }, () => button(page, 'Choose files…').click())
    await expect(page.getByRole('region', { name: 'Report' })).toContainText('Row 4, column POW')
    await button(page.getByRole('dialog'), 'Import').click()
    await expect(page.getByRole('listbox', { name: 'Spirits' }).getByRole('option')).toHaveCount(2)
  })

  await test.step('export statblocks', async () => {
    await campaignMenu(page, 'Export statblocks…')
    await page.getByRole('dialog').getByLabel('Format', { exact: true }).selectOption('json')
    const { text } = await app.savedFile(() => page.getByRole('button', { name: /^Save .* edition/ }).click())
    expect(JSON.parse(text)).toMatchObject([
      {
        name: 'Reed Whisperer',
        location: 'Drowned Chapel',
        stats: { intensity: 2, spectralCombat: 75, willpower: 78, spiritDamage: '1d8' },
      },
      { name: 'Shade', system: 'veil', stats: { veilBonus: 2, checksPerDay: 5, manifestMinutes: 50 } },
    ])
    await page.keyboard.press('Escape')
  })

  await test.step('export the campaign, image and all', async () => {
    const { path } = await app.savedFile(() => campaignMenu(page, 'Export campaign file'))
    expect(await runCli(['verify', path])).toMatchObject({ code: 0 })
    expect(Object.values(unzipSync(await readFile(path))).some((entry) => IMAGE.equals(entry))).toBe(true)
  })

  await app.saved()
  const prepared = await records(page)

  await test.step('quit and start again', async () => {
    expect(await records(await app.restart())).toEqual(prepared)
    await expectTheFen(app)
  })

  await test.step('restore into an empty profile', async () => {
    await app.restart({ emptyProfile: true })
    await restoreFromBackups(app)
    expect(await records(app.page)).toEqual(prepared)
    await expectTheFen(app)
  })
})
