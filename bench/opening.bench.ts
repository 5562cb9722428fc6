import { test, type Page } from '@playwright/test'
import { campaignMenu } from '../e2e/support/campaign'
import { withApp } from './support/apps'
import { campaignOf, EMPTY, TENFOLD, USUAL } from './support/campaigns'
import { surfaceOf } from './support/gestures'
import { withLeaflet } from './support/leaflet'
import { MAP_DRAWN, pause, timeOf, timeOfReload } from './support/probes'
import { repeat, report } from './support/report'

const ROUNDS = 7
const LEAFLET_ROUNDS = 3

async function timeFromList(page: Page, name: string) {
  await campaignMenu(page, 'All campaigns')
  const button = page.getByRole('button', { name, exact: true })
  await button.waitFor()
  // A new page with no campaign to reopen, so that no worker or cache carries over.
  await page.evaluate(() => localStorage.removeItem('veilkeeper.campaign'))
  await page.reload()
  await button.hover()
  await pause(page, 500)
  return timeOf(page, () => button.click(), MAP_DRAWN)
}

const timeOpening = (size: number) =>
  withApp(size, async (app) => ({
    fromList: await repeat(ROUNDS, () => timeFromList(app.page, campaignOf(size).settings.name)),
    fromStart: await repeat(ROUNDS, () => timeOfReload(app.page, MAP_DRAWN)),
    place: await surfaceOf(app),
  }))

test('opening', async () => {
  const empty = await timeOpening(EMPTY)
  const usual = await timeOpening(USUAL)
  const large = await timeOpening(TENFOLD)
  for (const [name, start] of [
    ['Starting the window, to a drawn map', 'fromStart'],
    ['Opening from the list, to a drawn map', 'fromList'],
  ] as const) {
    const against: [string, number[]] = ['empty campaign', empty[start]]
    report({ name: `${name}, usual size`, samples: usual[start], against })
    report({ name, samples: large[start], against, atMost: 2 })
  }

  for (const [pins, atMost] of [
    ['canvas', undefined],
    ['DOM markers', 0.5],
  ] as const) {
    const theirs = await repeat(LEAFLET_ROUNDS, () =>
      withLeaflet(campaignOf(TENFOLD), pins, large.place, ({ timeToDraw }) => timeToDraw),
    )
    const name = 'Opening from the list, to a drawn map'
    report({ name, samples: large.fromList, against: [`Leaflet, ${pins}`, theirs], atMost })
  }
})
