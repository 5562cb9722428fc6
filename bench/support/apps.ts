import { writeFile } from 'node:fs/promises'
import { expect, test } from '@playwright/test'
import { App } from '../../e2e/support/app'
import { openCampaign } from '../../e2e/support/campaign'
import { campaignOf, TENFOLD, USUAL } from './campaigns'
import { MAP_DRAWN, pause } from './probes'
import { report } from './report'

export const drawn = ({ page }: App) => page.locator(MAP_DRAWN[0]).waitFor()

/** Leaves a profile of the window's main thread in test-results, for Chromium's developer tools. */
async function profiled<T>(app: App, size: number, measure: (app: App) => Promise<T>) {
  const session = await app.context.newCDPSession(app.page)
  await session.send('Profiler.enable')
  await session.send('Profiler.start')
  const result = await measure(app)
  const { profile } = await session.send('Profiler.stop')
  await writeFile(test.info().outputPath(`${size}.cpuprofile`), JSON.stringify(profile))
  return result
}

/** Runs `measure` on the built app, alone on the computer, showing the map of a campaign of this size. */
export async function withApp<T>(
  size: number,
  measure: (app: App) => Promise<T>,
  campaign = campaignOf(size),
) {
  const app = await App.create()
  try {
    await app.start()
    app.context.setDefaultTimeout(120_000)
    await openCampaign(app, campaign)
    await drawn(app)
    // The whole map, which is what Leaflet is given too.
    await app.page.keyboard.press('0')
    await pause(app.page, 400)
    await drawn(app)
    const result = await (process.env.VEILKEEPER_PROFILE ? profiled(app, size, measure) : measure(app))
    expect(app.faults).toEqual([])
    return result
  } finally {
    await app.dispose()
  }
}

/** Reports each of the named times at ten times the usual size, against the same at the usual size. */
export async function compareSizes(
  atMost: number,
  measure: (app: App, size: number) => Promise<Record<string, number[]>>,
) {
  const usual = await withApp(USUAL, (app) => measure(app, USUAL))
  const tenfold = await withApp(TENFOLD, (app) => measure(app, TENFOLD))
  for (const [name, samples] of Object.entries(tenfold))
    report({ name, samples, against: ['usual size', usual[name]!], atMost })
}
