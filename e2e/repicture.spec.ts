import { expect, test } from './support'
import { atlasOf } from './support/atlas'
import { records } from './support/campaign'

const drawing = (viewBox: string) => ({
  name: 'Fen.svg',
  content: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"><circle cx="250" cy="150" r="40"/></svg>`,
  ),
})

test('a line follows a picture that is extended, in one edit', async ({ app, page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await app.newCampaign()
  await app.chooseFiles(drawing('0 0 1000 600'), () => button('Choose an image…').click())
  const atlas = atlasOf(page, [1000, 600])
  await atlas.use('Draw a line')
  await atlas.click([250, 150], [750, 450], [750, 450])
  await atlas.name('Corpse Road')
  await button('Select nothing').click()

  await app.chooseFiles(drawing('-1000 0 2000 600'), () => button('Replace the image…').click())
  // Each picture fills the width of its pane. The landmarks lie halfway up, at 200 and 800 of the old one.
  const landmarks = { 'Old picture': [0.2, 0.8], 'New image': [0.6, 0.9] }
  for (const [name, shares] of Object.entries(landmarks)) {
    const pane = page.getByRole('application', { name })
    await pane.hover()
    const { width, height } = (await pane.boundingBox())!
    for (const share of shares) await pane.click({ position: { x: share * width, y: height / 2 } })
  }
  await expect(page.getByRole('dialog')).toContainText('Everything follows')
  await button('Replace the image').click()

  async function start() {
    await app.saved()
    return Object.values((await records(page)).routes)[0].path[0].map((at) => Math.round(at / 50) * 50)
  }
  expect(await start()).toEqual([1250, 450])
  await expect(page.getByRole('alert')).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await expect.poll(start).toEqual([250, 450])
})
