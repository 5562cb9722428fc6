import { expect, test } from '@playwright/test'
import { mean } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import { speckledPng } from '@shared/base/images/testing/files'
import { campaignMenu } from '../e2e/support/campaign'
import { drawn, withApp } from './support/apps'
import { campaignOf, EMPTY, TENFOLD, USUAL, withHexesAndRoutes } from './support/campaigns'
import { dragThereAndBack, joined, surfaceOf, tour, zoom, type Surface } from './support/gestures'
import { withLeaflet } from './support/leaflet'
import { MAP_BUSY, MAP_DRAWN, pause, timeLost, timeOf, watchProgress } from './support/probes'
import { repeat, report } from './support/report'

const ROUNDS = 3
/** Enough that one late frame is a small part of what Leaflet loses in all. */
const TOURS = 10

/** Measures our map, and also says where it was, for Leaflet to take its place. */
const withMap = <T>(size: number, measure: (surface: Surface) => Promise<T>, campaign?: Campaign) =>
  withApp(
    size,
    async (app) => {
      const surface = await surfaceOf(app)
      return [await measure(surface), surface] as const
    },
    campaign,
  )

test('gestures', async () => {
  const tours = (rounds: number) => (surface: Surface) => repeat(rounds, (round) => tour(surface, round))
  const [empty] = await withMap(EMPTY, tours(1))
  const [usual] = await withMap(USUAL, tours(1))
  const campaign = withHexesAndRoutes()
  const [ours, place] = await withMap(TENFOLD, tours(TOURS), campaign)
  const canvas = await withLeaflet(campaign, 'canvas', place, tours(TOURS))
  const markers = await withLeaflet(campaign, 'DOM markers', place, tours(1))

  for (const gesture of ['Dragging', 'Zooming'] as const) {
    // A mean, since a median would leave out the tours that went badly.
    const lost = (rounds: typeof ours) => [mean(rounds.map((round) => timeLost(round[gesture].all)))]
    const worst = (rounds: typeof ours) => rounds.map((round) => Math.max(...round[gesture].all))
    const frames = (rounds: typeof ours) => rounds.flatMap((round) => round[gesture].moving)
    for (const [what, of, atMost] of [
      ['time lost in a tour', lost, 0.25],
      ['worst frame', worst, 0.5],
    ] as const) {
      const measure = { name: `${gesture}: ${what}`, samples: of(ours) }
      report({ ...measure, against: ['Leaflet, canvas', of(canvas)], atMost })
      report({ ...measure, against: ['Leaflet, DOM markers', of(markers)] })
    }
    for (const [what, rounds] of Object.entries({ frame: ours, 'frame, usual size': usual })) {
      const name = `${gesture}: ${what}`
      report({ name, samples: frames(rounds), against: ['empty map', frames(empty)], atMost: 1.25 })
    }
  }
})

test('slider', async () => {
  const [steps, place] = await withMap(TENFOLD, async ({ page }) => {
    const slider = page.locator('[aria-label="Preview time"]')
    await slider.focus()
    await page.keyboard.press('Home')
    return repeat(24, async (step) => {
      await pause(page, 300)
      // These keys move it by hours, so that the colours do change.
      const key = step % 16 < 8 ? 'PageUp' : 'PageDown'
      const ms = await timeOf(page, () => page.keyboard.press(key), MAP_BUSY, MAP_DRAWN)
      return { ms, time: Number(await slider.inputValue()) }
    })
  })
  const theirs = await withLeaflet(campaignOf(TENFOLD), 'canvas', place, (leaflet) =>
    repeat(steps.length, async (step) => {
      await pause(leaflet.page, 300)
      return leaflet.timeToRecolour(steps[step]!.time)
    }),
  )
  const samples = steps.map(({ ms }) => ms)
  report({ name: 'A step of the time slider', samples, against: ['Leaflet, canvas', theirs], atMost: 1 })
})

/** Makes a map of an image, and pans it at about one pixel of the image to one of the screen. */
const panImage = (side: number) =>
  withApp(EMPTY, async (app) => {
    const { page } = app
    await campaignMenu(page, 'All campaigns')
    await app.newCampaign()
    const progress = await watchProgress(page)
    const file = { name: 'Map.png', content: speckledPng(side, side) }
    const choose = () => page.getByRole('button', { name: 'Choose an image…' }).press('Enter')
    const preparing = await timeOf(page, () => app.chooseFiles(file, choose), MAP_DRAWN)
    await drawn(app)
    const surface = await surfaceOf(app)
    await zoom(surface, Math.round(Math.log2(side / surface.box.height)))
    const { moving } = joined((await repeat(ROUNDS, () => dragThereAndBack(surface))).flat())
    return { preparing, moving, steps: await progress() }
  })

test('image', async () => {
  const [small, huge] = [await panImage(2000), await panImage(16_000)]
  expect(huge.steps, 'steps of progress shown').toBeGreaterThan(10)
  const [name, other] = ['A 16,000-pixel image', '2,000 pixels']
  report({ name: `${name}: preparing`, samples: [huge.preparing], against: [other, [small.preparing]] })
  report({ name: `${name}: frame`, samples: huge.moving, against: [other, small.moving], atMost: 1.25 })
})
