import { expect } from '@playwright/test'
import { edited, emptyCampaign } from '@shared/campaign'
import { fraction, seeded } from '@shared/dice'
import { generateSpirits } from '@shared/generate'
import { DEFAULT_RULES } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import { App } from '../e2e/support/app'
import { openCampaign } from '../e2e/support/campaign'

const KINDS = ['Mill', 'Chapel', 'Ford', 'Barrow', 'Fen', 'Wood', 'Tower', 'Well']
/** Common words, rare ones, a rule, typos, and words that are nowhere. */
const QUERIES = [
  'the old mill',
  'chapel of',
  'session 42',
  'spirit combat',
  'barorw',
  'water and stone',
  'the zzyzx',
]

/** As many locations as spirits, and half as many notes of about 150 words, all linked to one another. */
export function writtenCampaign(size: number) {
  const random = seeded('search')
  const spirits = generateSpirits({ seed: 'search', system: SYSTEMS[0]! }, size, DEFAULT_RULES)
  const any = () => spirits[Math.floor(fraction(random) * size)]!
  const sentence = () => `${any().looks} ${any().wants} See [[${any().name}]].`
  return edited(emptyCampaign({ name: `${size} of each` }), (draft) => {
    for (const [index, spirit] of spirits.entries()) {
      const name = `${KINDS[index % KINDS.length]} of ${any().name}`
      const { id } = draft.put('locations', { name, notes: sentence() })
      draft.put('spirits', { ...spirit, locationId: id })
      if (index % 2)
        draft.put('notes', {
          name: `Session ${index}`,
          notes: Array.from({ length: 5 }, sentence).join('\n\n'),
        })
    }
  })
}

/** Milliseconds from each key going down until its results have been painted, in order of size. */
async function keystrokeTimes(size: number) {
  const app = await App.create()
  try {
    const page = await app.start()
    await openCampaign(app, writtenCampaign(size))
    await app.goTo('Rules')
    await page.keyboard.press('ControlOrMeta+k')
    const list = page.getByRole('listbox', { name: 'Results' })
    await expect(list).toHaveAttribute('aria-busy', 'false', { timeout: 300_000 })
    const times = await list.evaluateHandle((element) => {
      const times: number[] = []
      addEventListener('keydown', ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (element.ariaBusy === 'true') return
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)))
        })
        observer.observe(element, { attributeFilter: ['aria-busy'] })
      })
      return times
    })
    let typed = 0
    for (const query of [...QUERIES, ...QUERIES]) {
      await page.getByRole('combobox', { name: 'Search' }).selectText()
      for (const key of query) {
        await page.keyboard.type(key)
        await page.waitForFunction(([all, count]) => all.length === count, [times, ++typed] as const)
      }
    }
    return (await times.jsonValue()).sort((a, b) => a - b)
  } finally {
    await app.dispose()
  }
}

/** A keystroke in search among 10,000 locations, 10,000 spirits and 5,000 notes, against a tenth of that. */
export async function benchSearch() {
  const [usual, large] = [await keystrokeTimes(1000), await keystrokeTimes(10_000)]
  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const [small, big] = [usual, large].map((times) => times[Math.floor(times.length * share)]!) as [
      number,
      number,
    ]
    return {
      name: `A keystroke in search, ${name}: ten times the usual size ÷ usual`,
      ratio: big / small,
      atMost: 2,
      detail: `${big.toFixed(1)} ms ÷ ${small.toFixed(1)} ms`,
    }
  })
}
