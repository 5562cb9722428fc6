import { expect } from '@playwright/test'
import { App } from '../e2e/support/app'
import { openCampaign } from '../e2e/support/campaign'
import { largeWorld } from './large-world'

/** A year's forecast for 10,000 locations in the built app: its longest frame, as a share of the whole wait. */
export async function benchForecast() {
  const app = await App.create()
  try {
    const page = await app.start()
    await openCampaign(app, largeWorld())
    await app.goTo('Veil')
    await page.getByRole('radio', { name: 'Forecast' }).check()
    await page.getByRole('grid').waitFor()

    const watcher = await page.evaluateHandle(() => {
      const seen = {
        start: performance.now(),
        last: performance.now(),
        longest: 0,
        progress: new Set<number>(),
      }
      const onFrame = () => {
        seen.longest = Math.max(seen.longest, performance.now() - seen.last)
        seen.last = performance.now()
        seen.progress.add(document.querySelector('progress')?.value ?? 0)
        requestAnimationFrame(onFrame)
      }
      onFrame()
      return seen
    })
    await page.getByLabel('For', { exact: true }).selectOption('A year')
    await expect(page.locator('[role=grid][aria-colcount="362"]')).toBeVisible({ timeout: 300_000 })
    const { longest, total, steps } = await watcher.evaluate(({ start, last, longest, progress }) => ({
      longest,
      total: last - start,
      steps: progress.size,
    }))
    expect(steps, 'steps of progress shown').toBeGreaterThan(10)
    return [
      {
        name: 'A year’s forecast: longest frame ÷ whole wait',
        ratio: longest / total,
        atMost: 0.1,
        detail: `${longest.toFixed(0)} ms ÷ ${total.toFixed(0)} ms, with ${steps} steps of progress`,
      },
    ]
  } finally {
    await app.dispose()
  }
}
