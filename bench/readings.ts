import { deepStrictEqual } from 'node:assert'
import { readLocation, type World } from '@shared/veil'
import { plainScan } from '@shared/veil/testing/plain-scan'
import { largeWorld } from './large-world'

const RUNS = 3

/** The median time to read every location. Each run gets new records, so that no cache carries over. */
function timed(campaign: World, reader: (world: World) => (id: string) => { value: number }) {
  const runs = Array.from({ length: RUNS }, () => {
    const world = structuredClone(campaign)
    const start = performance.now()
    const read = reader(world)
    const dcs = [...world.locations.keys()].map((id) => read(id).value)
    return { dcs, ms: performance.now() - start }
  })
  return runs.sort((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)]!
}

/** Explained readings for 10,000 locations among 2,000 zones, building the index included. */
export function benchReadings() {
  const campaign = largeWorld()
  const indexed = timed(campaign, (world) => (id) => readLocation(world, id))
  const scanned = timed(campaign, plainScan)
  deepStrictEqual(indexed.dcs, scanned.dcs)
  return [
    {
      name: 'Readings: plain scan ÷ indexed',
      ratio: scanned.ms / indexed.ms,
      atLeast: 20,
      detail: `${scanned.ms.toFixed(0)} ms ÷ ${indexed.ms.toFixed(0)} ms`,
    },
  ]
}
