import { expect, test, type Page } from '@playwright/test'
import { seeded } from '@shared/base/dice'
import { edited, emptyCampaign } from '@shared/campaign'
import { App } from '../e2e/support/app'
import { openCampaign } from '../e2e/support/campaign'
import { framesOf, pause } from './support/probes'
import { repeat, report } from './support/report'

const DRAG = { across: 300, down: 120, steps: 40 }

/** Each spirit is related to an earlier one, and every other spirit to two. */
const webOf = (size: number) =>
  edited(emptyCampaign({ name: `${size} nodes` }), (draft) => {
    const random = seeded('benchmark')
    const spirit = (index: number) => ({ table: 'spirits', id: `spirit-${index}` }) as const
    for (let index = 0; index < size; index++) {
      draft.put('spirits', { id: spirit(index).id, name: `Spirit ${index}` })
      for (const label of index === 0 ? [] : index % 2 ? ['serves'] : ['serves', 'fears']) {
        const to = spirit(random.int(0, index - 1))
        draft.put('relations', { from: spirit(index), label, to, revealed: index % 3 === 0 })
      }
    }
  })

async function dragFrom(page: Page, x: number, y: number) {
  await page.mouse.move(x, y)
  await page.mouse.down()
  await pause(page, 300)
  const { moving } = await framesOf(page, () =>
    page.mouse.move(x + DRAG.across, y + DRAG.down, { steps: DRAG.steps }),
  )
  return moving
}

async function framesWith(size: number) {
  const app = await App.create()
  try {
    const page = await app.start()
    await openCampaign(app, webOf(size))
    await app.goTo('Story')
    await page.getByRole('radio', { name: 'Web' }).check()
    await expect(page.locator('[data-address]')).toHaveCount(size)
    const node = page.locator('[data-address="spirits/spirit-0"]')
    const frame = (await page.locator('[aria-label=Web]').boundingBox())!

    /** The frames of a drag that must move the node. It ends where it began, so that no dialog opens. */
    async function drag(x: number, y: number) {
      const before = await node.boundingBox()
      const frames = await dragFrom(page, x, y)
      await expect.poll(() => node.boundingBox()).not.toEqual(before)
      await page.mouse.move(x, y)
      await page.mouse.up()
      return frames
    }
    const ground = await repeat(4, () => drag(frame.x + 10, frame.y + 10))
    const { x, y, width, height } = (await node.boundingBox())!
    const nodes = await repeat(4, () => drag(x + width / 2, y + height / 2))
    expect(app.faults).toEqual([])
    return { 'Dragging the web: frame': ground.flat(), 'Dragging a node: frame': nodes.flat() }
  } finally {
    await app.dispose()
  }
}

test('a web of 500 nodes', async () => {
  // With no tie at all there would be no web to drag.
  const empty = await framesWith(2)
  const full = await framesWith(500)
  for (const name of Object.keys(full) as (keyof typeof full)[])
    report({ name, samples: full[name], against: ['two nodes', empty[name]], atMost: 1.25 })
})
