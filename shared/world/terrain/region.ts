import { maxBy, range } from 'es-toolkit'
import type { Campaign, Point, Shape, Terrain } from '@shared/campaign'
import { fraction, seeded, someOf } from '@shared/base/dice'
import { area, distance } from '@shared/base/geometry'
import { COVERS } from './covers'
import { hauntAt, HAUNTS } from './haunts'
import type { Land } from './lands'
import { placeNamer, SETTLEMENT_NAMES, type Namer } from './place-names'
import { cellAt, centreOf, neighbours, outlineOf } from './relief'
import { Roads, rounded } from './roads'
import type { Plan, Proposal, ProposedZone } from './style'
import { generateLandscape, type Landscape } from './terrain'

const HAUNTS_IN_A_REGION = 5
/** In map units: how near the edge a place may lie, and how far from others it is content to be. */
const MARGIN = 55
const ELBOW_ROOM = 190
const COMFORT: Partial<Record<Terrain, number>> = { plains: 1, forest: 0.5, hills: 0.5, mountains: -2 }
const HOMES = {
  town: { base: 'town', radius: 20 },
  village: { base: 'village', radius: 13 },
  camp: { base: 'frontier', radius: 11 },
} as const

const TRACT_NAMES: Partial<Record<Terrain, string[]>> = {
  forest: ['* Wood', '* Forest'],
  marsh: ['* Fen', '* Moss'],
  mountains: ['The * Fells', 'The * Crags'],
  desert: ['The * Dust', 'The * Dry'],
  barren: ['The * Snows'],
}
const CELLS_IN_A_TRACT_STEP = 4
const MOST_TRACTS = 5
const SMALLEST_TRACT = 5000

/** The greatest woods, fens and wastes, as zones, so that they have names and mana of their own. */
function tractsOf({ relief, coverAt }: Landscape, named: Namer): ProposedZone[] {
  const step = CELLS_IN_A_TRACT_STEP
  const grid = {
    ...relief,
    columns: Math.floor(relief.columns / step),
    rows: Math.floor(relief.rows / step),
    cell: relief.cell * step,
  }
  const samples = range(grid.columns * grid.rows).map((index) => {
    const [x, y] = centreOf(grid, index)
    return [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => COVERS[coverAt([x + dx * grid.cell, y + dy * grid.cell])].terrain),
    )
  })
  return (Object.keys(TRACT_NAMES) as Terrain[])
    .flatMap((terrain) => {
      const counts = samples.map((near) => near.filter((each) => each === terrain).length)
      return outlineOf(grid, counts, 4.5).map((rings) => {
        const shape: Shape = { kind: 'polygon', polygons: [rings.map((ring) => ring.slice(1).map(rounded))] }
        return { terrain, shape }
      })
    })
    .filter(({ shape }) => area(shape) > SMALLEST_TRACT)
    .sort((a, b) => area(b.shape) - area(a.shape))
    .slice(0, MOST_TRACTS)
    .map((tract) => ({ ...tract, name: named(TRACT_NAMES[tract.terrain] ?? []) }))
}

export const regionName = ({ seed, style }: Plan, { climate, nouns }: Land, campaign: Campaign): string =>
  placeNamer(seeded(`${seed}/${style}/title`), campaign, climate)(nouns.map((noun) => `The * ${noun}`))

/** Settlements by the water and on easy ground, roads between them, and haunted sites in the wilds. */
export function proposeRegion(plan: Plan, land: Land, campaign: Campaign): Proposal {
  const random = seeded(`${plan.seed}/${plan.style}`)
  const named = placeNamer(random, campaign, land.climate)
  const landscape = generateLandscape(plan, land)
  const { relief, rivers, coverAt } = landscape
  const roads = new Roads(landscape)
  const riverCells = new Set(rivers.flat().flatMap(({ at, flow }) => (flow > 1 ? cellAt(relief, at) : [])))
  const spots = roads.mainland().flatMap((cell) => {
    const at = rounded(centreOf(relief, cell))
    if (Math.min(...at, plan.width - at[0], plan.height - at[1]) < MARGIN || riverCells.has(cell)) return []
    const around = neighbours(relief, cell)
    const shore = around.some((each) => (relief.heights[each] ?? 0) < 0)
    const river = around.some((each) => riverCells.has(each))
    return { cell, at, shore, river, terrain: COVERS[coverAt(at)].terrain, luck: fraction(random) }
  })
  type Spot = (typeof spots)[number]

  const proposal: Proposal = {
    name: regionName(plan, land, campaign),
    places: [],
    zones: [],
    routes: [],
  }
  const room = (at: Point): number =>
    Math.min(ELBOW_ROOM, ...proposal.places.map((place) => distance(place.at, at))) / ELBOW_ROOM
  const connect = ({ cell }: Spot, kind: 'road' | 'path'): void => {
    const path = roads.reach(cell)
    if (path.length > 1) proposal.routes.push({ kind, path })
  }

  // The map of one place in the wilds has that place's surroundings, and no new towns.
  const isLocal = plan.setting !== undefined
  for (const icon of isLocal ? [] : (['town', ...land.homes] as const)) {
    const spot = maxBy(
      spots,
      ({ at, terrain, shore, river, luck }) =>
        5 * room(at) +
        (COMFORT[terrain] ?? 0) +
        0.6 * Number(shore) +
        0.6 * Number(river) +
        1.5 * luck -
        distance(at, [plan.width / 2, plan.height / 2]) / 500,
    )
    if (!spot) break
    const { at, shore, river } = spot
    const { base, radius } = HOMES[icon]
    const name = named(
      SETTLEMENT_NAMES[
        icon === 'camp' ? icon : shore && land.maritime ? 'sea' : river ? 'river' : 'anywhere'
      ],
    )
    proposal.places.push({ name, icon, base, at })
    proposal.zones.push({
      name: `${name} bounds`,
      base,
      terrain: 'settlement',
      shape: { kind: 'circle', center: at, radius },
    })
    connect(spot, 'road')
  }

  const haunts = someOf(random, HAUNTS, HAUNTS.length).filter(({ on }) =>
    spots.some(({ terrain }) => on.includes(terrain)),
  )
  for (const haunt of haunts.slice(0, HAUNTS_IN_A_REGION)) {
    const suitable = spots.filter(({ terrain, shore }) => haunt.on.includes(terrain) && !shore)
    const spot = maxBy(suitable, ({ at, luck }) => 4 * room(at) + luck)
    if (!spot || room(spot.at) < 0.25) continue
    const { place, zone } = hauntAt(haunt, spot.at, random.int(22, 34), named)
    proposal.places.push(place)
    proposal.zones.push(zone)
    connect(spot, 'path')
  }
  proposal.zones.push(...tractsOf(landscape, named))
  return proposal
}
