// The rules alone, in Node.
import { expect, test } from '@playwright/test'
import { sum } from 'es-toolkit'
import { generateSpirits } from '@shared/systems/generate'
import { DEFAULT_RULES } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { readLocation, worldOf, type World } from '@shared/world/veil'
import { plainScan } from '@shared/world/veil/testing/plain-scan'
import { campaignOf, TENFOLD } from './support/campaigns'
import { repeat, report } from './support/report'

function timed<T>(work: () => T) {
  const start = performance.now()
  return { result: work(), ms: performance.now() - start }
}

test('generating', async () => {
  const generate = (count: number, seed: string) =>
    timed(() => BUILT_IN_SYSTEMS.map((system) => generateSpirits({ seed, system }, count, DEFAULT_RULES))).ms
  generate(1000, 'warm-up')
  const rounds = await repeat(9, async (round) => ({
    // Ten runs of 100 last as long as one of 1,000, so both meet their share of garbage collection.
    hundred: sum(await repeat(10, (run) => generate(100, `${round}/${run}`))) / 10,
    thousand: generate(1000, `${round}`),
  }))
  report({
    name: 'Generating 1,000 spirits in each system',
    samples: rounds.map(({ thousand }) => thousand),
    against: ['100 spirits', rounds.map(({ hundred }) => hundred)],
    atMost: 12,
  })
})

test('readings', async () => {
  const readAll = (reader: (world: World) => (id: string) => { value: number }) => () => {
    // New records, so that no cache carries over and building the index is counted.
    const world = structuredClone(worldOf(campaignOf(TENFOLD)))
    return timed(() => {
      const read = reader(world)
      return [...world.locations.keys()].map((id) => read(id).value)
    })
  }
  const scanned = await repeat(3, readAll(plainScan))
  // A run is so short that the first few mostly time the compiler, so it takes more to find the median.
  const indexed = await repeat(
    15,
    readAll((world) => (id) => readLocation(world, id)),
  )
  expect(indexed[0]!.result).toEqual(scanned[0]!.result)
  report({
    name: 'Reading every location',
    samples: indexed.map(({ ms }) => ms),
    against: ['a plain scan', scanned.map(({ ms }) => ms)],
    atMost: 0.05,
  })
})
