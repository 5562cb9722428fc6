// The rules alone, in Node.
import { expect, test } from '@playwright/test'
import { maxBy, sum } from 'es-toolkit'
import { generateSpirits } from '@shared/systems/generate'
import { DEFAULT_RULES, type RuleSystem } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { copyOfSystem, systemFrom } from '@shared/systems/defined'
import { builtIn } from '@shared/systems/testing/built-in'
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

test('deriving', async () => {
  const deriving = (system: RuleSystem) => {
    const sheets = generateSpirits({ seed: 'derive', system }, 10_000, DEFAULT_RULES).map(
      (spirit) => spirit.sheets[system.id]!,
    )
    return () => {
      // New sheets, so that no cache carries over.
      const fresh = structuredClone(sheets)
      return timed(() => fresh.map((sheet) => system.spirit.derive(sheet, DEFAULT_RULES))).ms
    }
  }
  // A GM's copy of the built-in definition that has the most figures.
  const largest = maxBy(
    BUILT_IN_SYSTEMS.flatMap(({ definition }) => definition ?? []),
    ({ spirit }) => spirit.fields.filter(({ type }) => type === 'figure').length,
  )!
  const [own, coded] = [
    deriving(systemFrom(copyOfSystem(largest, 'own', 'Own'))),
    deriving(builtIn('mythras')),
  ]
  const rounds = await repeat(7, () => ({ own: own(), coded: coded() }))
  report({
    name: 'Deriving 10,000 sheets of a GM’s own system',
    samples: rounds.map((round) => round.own),
    against: ['Mythras', rounds.map((round) => round.coded)],
    atMost: 2,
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
