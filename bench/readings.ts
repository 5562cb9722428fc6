import { deepStrictEqual } from 'node:assert'
import { readLocation, type World } from '@shared/veil'
import { plainScan } from '@shared/veil/testing/plain-scan'
import { largeWorld } from './large-world'

/** The median processor time to read every location. Each run gets new records, so that no cache carries over. */
function timed(campaign: World, count: number, reader: (world: World) => (id: string) => { value: number }) {
  const runs = Array.from({ length: count }, () => {
    const world = structuredClone(campaign)
    const start = process.cpuUsage()
    const read = reader(world)
    const dcs = [...world.locations.keys()].map((id) => read(id).value)
    return { dcs, ms: process.cpuUsage(start).user / 1000 }
  })
  return runs.sort((a, b) => a.ms - b.ms)[Math.floor(count / 2)]!
}

/** Explained readings for 10,000 locations among 2,000 zones, building the index included. */
export function benchReadings() {
  const campaign = largeWorld()
  const scanned = timed(campaign, 3, plainScan)
  // A run is so short that the first few mostly time the compiler, so it takes more to find the median.
  const indexed = timed(campaign, 15, (world) => (id) => readLocation(world, id))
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
