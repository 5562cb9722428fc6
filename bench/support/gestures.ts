import { expect, type Page } from '@playwright/test'
import type { App } from '../../e2e/support'
import { drawn } from './apps'
import { framesOf, pause, type Frames } from './probes'
import { repeat } from './report'

/** A map on a page, ours or Leaflet's. */
export interface Surface {
  page: Page
  box: { x: number; y: number; width: number; height: number }
  /** Resolves when the map has been redrawn. */
  drawn(): Promise<unknown>
  /** Its zoom goes up by one each time the scale doubles. */
  view(): Promise<{ x: number; zoom: number }>
}

/** Doubles the scale in both libraries. */
const WHEEL_TURN = 300
/** Longer than either library takes to glide to a stop. */
const GLIDE_MS = 350
/** How far from the middle a tour zooms in, in pixels. */
const TOUR_REACH = 160
const DRAG = { across: 300, down: 120, steps: 40 }

export async function surfaceOf(app: App): Promise<Surface> {
  const { page } = app
  return {
    page,
    box: (await page.locator('[aria-label=Map]').boundingBox())!,
    drawn: () => drawn(app),
    view: () =>
      page.evaluate(() => {
        const cameras = JSON.parse(localStorage['veilkeeper.atlas.cameras'])
        const { center, resolution } = Object.values(cameras).at(-1)
        return { x: center[0], zoom: -Math.log2(resolution) }
      }),
  }
}

const middleOf = ({ box }: Surface) => [box.x + box.width / 2, box.y + box.height / 2] as const

async function settle(surface: Surface) {
  await pause(surface.page, 100)
  await surface.drawn()
}

/** Drags the map one way (1) or back (-1), and lets go. */
async function drag(surface: Surface, way: number) {
  const { page } = surface
  const [middleX, middleY] = middleOf(surface)
  const x = middleX - (way * DRAG.across) / 2
  let y = middleY - (way * DRAG.down) / 2
  // A drag that began on one of our pins would move the pin.
  do await page.mouse.move(x, (y += 4))
  while (await page.locator('[aria-label=Map][style*="cursor: pointer"]').count())

  const before = await surface.view()
  const frames = await framesOf(
    page,
    async () => {
      await page.mouse.down()
      await page.mouse.move(x + way * DRAG.across, y + way * DRAG.down, { steps: DRAG.steps })
      // The hand stops first, since the libraries would fling the map different distances.
      await pause(page, 120)
      await page.mouse.up()
    },
    () => settle(surface),
  )
  await expect.poll(async () => Math.sign(before.x - (await surface.view()).x)).toBe(way)
  return frames
}

export const dragThereAndBack = async (surface: Surface) => [await drag(surface, 1), await drag(surface, -1)]

/** Turns the wheel so many times, inwards or, if negative, outwards. */
export async function zoom(surface: Surface, turns: number, at = middleOf(surface)) {
  const { page } = surface
  await page.mouse.move(...at)
  const before = await surface.view()
  const turn = async () => {
    await page.mouse.wheel(0, -Math.sign(turns) * WHEEL_TURN)
    await pause(page, GLIDE_MS)
  }
  const frames = await repeat(Math.abs(turns), () => framesOf(page, turn, () => settle(surface)))
  await expect.poll(async () => (await surface.view()).zoom - before.zoom).toBeCloseTo(turns, 1)
  return frames
}

export const joined = (parts: Frames[]): Frames => ({
  all: parts.flatMap(({ all }) => all),
  moving: parts.flatMap(({ moving }) => moving),
})

/**
 * From the whole map: two drags, four zooms in, two drags among the labels, and four zooms out. Each round
 * goes down to another spot, so that none finds its labels and tiles ready made.
 */
export async function tour(surface: Surface, round: number) {
  const [x, y] = middleOf(surface)
  const spot = [x + TOUR_REACH * Math.cos(2.4 * round), y + TOUR_REACH * Math.sin(2.4 * round)] as const
  const wide = await dragThereAndBack(surface)
  const inwards = await zoom(surface, 4, spot)
  const close = await dragThereAndBack(surface)
  const outwards = await zoom(surface, -4, spot)
  return { Dragging: joined([...wide, ...close]), Zooming: joined([...inwards, ...outwards]) }
}
