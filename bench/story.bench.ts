// A year of plots and sightings, in Node.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from '@playwright/test'
import { range } from 'es-toolkit'
import { ATTITUDES, edited, type Campaign } from '@shared/campaign'
import { advanceClock, chronicle } from '@shared/play'
import { DAY } from '@shared/world/calendar'
import { forecast } from '@shared/world/veil'
import { campaignOf, USUAL } from './support/campaigns'
import { repeat, report } from './support/report'

const YEAR = 365 * DAY
const PLOTS = 100

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/**
 * The usual campaign, with its spirits copied `scale` times. Each plot has five steps, one of every trigger, which
 * thin the Veil, move its owner and change its attitude. Some wait for a Veil that never comes.
 */
const plottedCampaign = (scale: number) =>
  edited(campaignOf(USUAL), (draft) => {
    const spirits = [...draft.original.spirits.values()]
    for (const copy of range(scale))
      for (const [index, spirit] of spirits.entries())
        draft.put('spirits', {
          ...spirit,
          id: `spirit-${copy * USUAL + index}`,
          attitude: ATTITUDES[index % ATTITUDES.length],
          locationId: spirits[(index + copy) % USUAL].locationId,
        })
    for (const plot of range(PLOTS)) {
      const { id: spiritId, locationId } = spirits[plot * 7]
      const owner = { table: 'spirits', id: spiritId }
      const plotId = draft.put('plots', { id: `plot-${plot}`, name: `Plot ${plot}`, owner }).id
      const newMoon = { kind: 'moon', moonId: 'moon', phase: 'new' }
      const steps = [
        [
          { kind: 'date', at: (1 + plot * 2) * DAY },
          { kind: 'attitude', spiritId, attitude: 'hostile' },
        ],
        [
          { kind: 'after', minutes: 20 * DAY },
          { kind: 'veil', locationId, amount: -5, duration: 90 * DAY },
        ],
        [{ kind: 'condition', condition: { kind: 'all', of: [newMoon, { kind: 'night' }] } }],
        [
          { kind: 'veil', locationId, dc: 6 },
          { kind: 'move', spiritId, locationId: `place-${plot}` },
        ],
        [{ kind: 'manifestation' }, { kind: 'veil', locationId: `place-${plot}`, amount: -2 }],
      ]
      for (const [order, [trigger, ...effects]] of steps.entries())
        draft.put('plotSteps', { id: `${plotId}-${order}`, plotId, order, name: 'Step', trigger, effects })
    }
  })

const endOfYear = ({ settings }: Campaign) => settings.clock + YEAR

const forecastYear = (campaign: Campaign) =>
  forecast(campaign, {
    start: campaign.settings.clock,
    end: endOfYear(campaign),
    by: 'day',
    locationIds: [...campaign.locations.keys()],
  })

function passYear(campaign: Campaign, options: Parameters<typeof advanceClock>[2] = {}) {
  const later = edited(campaign, (draft) =>
    advanceClock(draft, endOfYear(campaign), { letStepsHappen: true, ...options }),
  )
  expect(later.settings.clock).toBe(endOfYear(campaign))
  expect(Math.min(later.log.size, later.sightings.size)).toBeGreaterThan(3 * PLOTS)
}

const chronicleYear = (campaign: Campaign) => chronicle(campaign, endOfYear(campaign))

/** Processor time, which other programs disturb little. A worker gets a copy, of which nothing is cached. */
function millisecondsOf(job: (campaign: Campaign) => unknown, campaign: Campaign) {
  const copy = structuredClone(campaign)
  const start = process.cpuUsage()
  job(copy)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

function heldMegabytes() {
  collectGarbage()
  return process.memoryUsage().heapUsed / 2 ** 20
}

/** The most that is held beyond the campaign itself, as each batch of sightings is begun and done. */
function megabytesOf(campaign: Campaign) {
  const copy = structuredClone(campaign)
  const before = heldMegabytes()
  const samples: number[] = []
  let batchEnd = 0
  const sample = () => samples.push(heldMegabytes() - before)
  passYear(copy, {
    onLegs(legs) {
      batchEnd = (legs.at(-1).end - copy.settings.clock) / YEAR
      sample()
    },
    onProgress: (done) => done === batchEnd && sample(),
  })
  expect(Math.min(...samples)).toBeGreaterThan(0)
  return Math.max(...samples)
}

test('a year of plots and sightings', async () => {
  const [usual, tenfold] = [1, 10].map(plottedCampaign)
  // The first runs of each job are spent compiling it.
  for (const job of [forecastYear, passYear, chronicleYear]) await repeat(2, () => millisecondsOf(job, usual))
  const rounds = await repeat(3, () => ({
    forecast: millisecondsOf(forecastYear, usual),
    usual: millisecondsOf(passYear, usual),
    chronicle: millisecondsOf(chronicleYear, usual),
    tenfold: millisecondsOf(passYear, tenfold),
  }))
  const samplesOf = (job: keyof (typeof rounds)[number]) => rounds.map((round) => round[job])
  report({
    name: 'A year for 1,000 spirits and 100 plots',
    samples: samplesOf('usual'),
    against: ['its yearly forecast', samplesOf('forecast')],
    atMost: 2,
  })
  report({
    name: 'Its chronicle, with every sighting',
    samples: samplesOf('chronicle'),
    against: ['its yearly forecast', samplesOf('forecast')],
  })
  report({
    name: 'A year for 10,000 spirits and 100 plots',
    samples: samplesOf('tenfold'),
    against: ['1,000 spirits', samplesOf('usual')],
    atMost: 12,
  })
  report({
    name: 'Memory for that year',
    samples: [megabytesOf(tenfold)],
    against: ['1,000 spirits', [megabytesOf(usual)]],
    atMost: 12,
    unit: 'MB',
  })
})
