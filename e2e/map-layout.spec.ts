import { DEFAULT_CALENDAR } from '../shared/world/calendar'
import { pin, world } from '../shared/world/veil/testing/worlds'
import { expect, test } from './support'
import { atlasOf } from './support/atlas'
import { openCampaign, records } from './support/campaign'

const [moon] = DEFAULT_CALENDAR.moons
const button = (page, name) => page.getByRole('button', { name, exact: true })

async function expectApart(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()]
  const gap = Math.max(b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height)
  expect(gap).toBeGreaterThanOrEqual(0)
}

test.beforeEach(async ({ app }) => {
  await openCampaign(
    app,
    world({
      settings: { calendar: { ...DEFAULT_CALENDAR, moons: [moon, { ...moon, id: 'red', name: 'Red' }] } },
      maps: { world: { height: 600, scale: { metresPerUnit: 20, unit: 'km' } } },
      locations: { West: { pin: pin(250, 300) }, East: { pin: pin(750, 300) } },
    }),
  )
})

test('a map’s width is typed with a comma, and cleared', async ({ page }) => {
  const width = page.getByLabel('Width of the map')
  const scale = async () => (await records(page)).maps.world.scale
  await width.selectText()
  await page.keyboard.type('12,000\n')
  await expect.poll(scale).toEqual({ metresPerUnit: 12_000, unit: 'km' })
  await width.fill('')
  await width.press('Enter')
  await expect.poll(scale).toBeNull()
})

test('the lens goes back to the selection when the pointer leaves to export it', async ({ page }) => {
  const atlas = atlasOf(page, [1000, 600])
  const lensFrom = async ([x, y]) => {
    const box = await page.locator('.lens').boundingBox()
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)
  }
  await atlas.lookThrough('Lens')
  await atlas.click([250, 300])
  const [selected, pointed] = [await atlas.onScreen([250, 300]), await atlas.onScreen([900, 100])]
  await page.mouse.move(...pointed, { steps: 3 })
  await expect.poll(() => lensFrom(pointed)).toBeLessThan(5)
  await button(page, 'Export as PNG').click()
  await expect.poll(() => lensFrom(selected)).toBeLessThan(5)
})

test('in a narrow window, notices cover no part of the map, nor moons a date', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 })
  const atlas = atlasOf(page, [1000, 600])
  await atlas.use('Measure')
  await atlas.click([100, 100], [500, 100])
  await expectApart(page.getByText('at the party’s pace'), atlas.map)
  for (const x of [100, 500]) {
    await atlas.use('party')
    await atlas.click([x, 500])
  }
  await expectApart(page.getByText('The party has come'), atlas.map)

  await app.goTo('Calendar')
  const day = page.getByRole('button', { name: /^28 / })
  await expect(day.locator('.moons > *')).toHaveCount(2)
  await expectApart(day.locator('.moons'), day.locator('.number'))
})
