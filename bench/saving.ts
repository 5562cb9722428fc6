import { writeCampaignFile } from '@shared/archive'
import { edited, emptyCampaign } from '@shared/campaign'
import { generateSpirits } from '@shared/generate'
import { DEFAULT_RULES } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import type { App } from '../e2e/support'
import { campaignMenu, change } from '../e2e/support/campaign'

const campaignOf = (size: number) =>
  edited(emptyCampaign({ name: `${size} of each` }), (draft) => {
    const spirits = generateSpirits({ seed: 'saving', system: SYSTEMS[0]! }, size, DEFAULT_RULES)
    for (const [index, spirit] of spirits.entries()) {
      const { id } = draft.put('locations', { name: `Place ${index}` })
      draft.put('spirits', { ...spirit, id: `spirit ${index}`, locationId: id })
    }
  })

async function measure(app: App, size: number) {
  const file = { name: 'bench.veil', content: await writeCampaignFile(campaignOf(size)) }
  await app.chooseFiles(file, () => campaignMenu(app.page, 'Open campaign file'))
  await app.page.getByTitle('Campaigns').getByText(`${size} of each`).waitFor({ timeout: 300_000 })
  await app.saved()
  return (await change(app.page, async (store) => {
    const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)]
    const edit = async () => {
      const start = performance.now()
      store.edit('Rename', (draft) => draft.update('spirits', 'spirit 1', { name: `At ${start}` }))
      await store.queue.flush()
      return performance.now() - start
    }
    const [quiet, busy] = [[], []]
    while (quiet.length < 60) quiet.push(await edit())
    for (let round = 0; round < 3; round++) {
      let done = false
      void store.backUp('asked').finally(() => (done = true))
      while (!done) {
        await new Promise((resolve) => setTimeout(resolve, 20))
        busy.push(await edit())
      }
    }
    return { quiet: median(quiet), duringBackup: median(busy), slowestDuringBackup: Math.max(...busy) }
  })) as Record<'quiet' | 'duringBackup' | 'slowestDuringBackup', number>
}

/** Milliseconds from an edit until it is saved, with 100 and with 10,000 each of spirits and locations. */
export async function savingTimes(app: App) {
  await app.newCampaign()
  // A view that lists no records, so that only saving is timed.
  await app.goTo('Rules')
  return { small: await measure(app, 100), large: await measure(app, 10_000) }
}
