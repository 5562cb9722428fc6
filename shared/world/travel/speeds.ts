import { upperFirst } from 'es-toolkit'
import { TERRAINS, type Terrain, type TravelledKind } from '@shared/campaign'
import { houseNumbers, type Topic } from '@shared/rules'

/** What is underfoot. */
export type Footing = TravelledKind | 'open ground' | 'void or solid rock' | Terrain

const FULL_PACE = 100
const FASTEST = 10_000

const UNUSUAL: Partial<Record<Footing, number>> = {
  road: 150,
  path: 120,
  'sea route': 200,
  forest: 60,
  marsh: 40,
  hills: 60,
  mountains: 25,
  water: 0,
  'void or solid rock': 0,
  desert: 60,
  barren: 80,
  ruins: 70,
}

const FOOTINGS: Footing[] = ['road', 'path', 'sea route', 'open ground', ...TERRAINS, 'void or solid rock']

export const travelSpeeds = houseNumbers({
  id: 'travel.speeds',
  title: 'Speed of travel',
  about: 'As a percentage of the party’s pace. At 0, there is no way through.',
  values: Object.fromEntries(
    FOOTINGS.map((footing) => [footing, [upperFirst(footing), UNUSUAL[footing] ?? FULL_PACE, FASTEST]]),
  ) as Record<Footing, [string, number, number]>,
})

export const TRAVEL_TOPIC: Topic = {
  id: 'travel.journeys',
  title: 'Journeys and realms',
  houseTables: [travelSpeeds.id],
  text: `A journey takes the quickest way, by road or across country, and through any crossing that is open when the party reaches it or is worth waiting for. A road, path or sea route leads over any ground, water included.

**House:** every speed is ours. The party never stops to rest unless you stop it.

Time may pass differently in a realm. What is done or begun there takes the realm's time: an action, a walk, a spell. Recovery, illness, debts, plots and the sky keep to the campaign's clock.

**House:** a point of a realm's modifier is 1 on the dice, 5% in a percentile roll, or one die where successes are counted. It applies to tests, and not to damage or initiative.`,
}
