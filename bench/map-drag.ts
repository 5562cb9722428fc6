import { writeCampaignFile } from '@shared/archive'
import { fromDocument, toDocument } from '@shared/campaign'
import type { App } from '../e2e/support'
import { atlasOf } from '../e2e/support/atlas'
import { campaignMenu } from '../e2e/support/campaign'
import { largeWorld } from './large-world'

const SWINGS = 4

async function medianFrame(app: App, pins: number) {
  const { page } = app
  const name = `${pins} pins`
  const { maps, locations, zones } = toDocument(largeWorld())
  const campaign = fromDocument({
    settings: [{ name }],
    maps,
    locations: locations.slice(0, pins),
    zones: zones.slice(0, pins / 5),
  })
  const file = { name: 'bench.veil', content: await writeCampaignFile(campaign) }
  await app.chooseFiles(file, () => campaignMenu(page, 'Open campaign file'))
  await page.getByTitle('Campaigns').getByText(name).waitFor({ timeout: 300_000 })
  await app.saved()
  const atlas = atlasOf(page, [1, 1])
  await atlas.drawn()

  // With a drawing tool in hand, a drag pans even if it starts on a pin.
  await atlas.use('polygon')
  const [x, y] = await atlas.onScreen([0.5, 0.5])
  await page.mouse.move(x, y)
  const frames = await page.evaluateHandle(() => {
    const times: number[] = []
    requestAnimationFrame(function note(time) {
      if (times.push(time) && !Object.hasOwn(times, 'ended')) requestAnimationFrame(note)
    })
    return times
  })
  await page.mouse.down()
  for (let swing = 0; swing < SWINGS; swing++)
    await page.mouse.move(x + (swing % 2 ? -200 : 200), y, { steps: 30 })
  await page.mouse.up()
  await atlas.drawn()
  const times = await frames.evaluate((times) => [...Object.assign(times, { ended: true })])
  const gaps = times.slice(1).map((time, index) => time - times[index]!)
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)]!
}

/** Milliseconds of the median frame while the mouse drags a map, with one zone to every five pins. */
export async function dragFrames(app: App) {
  await app.newCampaign()
  await app.goTo('Atlas')
  return {
    empty: await medianFrame(app, 0),
    usual: await medianFrame(app, 1000),
    large: await medianFrame(app, 10_000),
  }
}
