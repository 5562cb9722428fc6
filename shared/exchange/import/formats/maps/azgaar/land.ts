import type { RegionsBackground } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { between, eachEdge, type Ring } from '@shared/base/geometry'
import type { Incoming } from '../../../batch'
import { dissolve } from '../dissolve'
import { rounded } from './world'

export interface LandCell {
  outline: Ring
  biome: number
  /** The number of the country that it belongs to, or 0. */
  state: number
  settled: boolean
}

export interface Biome {
  name: string
  colour: string
}

/** The generator's standard biomes, by number, for exports that give only the number. */
export const STANDARD_BIOMES: Biome[] = [
  { name: 'Marine', colour: '#6f93b5' },
  { name: 'Hot desert', colour: '#ecd9a0' },
  { name: 'Cold desert', colour: '#bdb996' },
  { name: 'Savanna', colour: '#d0c986' },
  { name: 'Grassland', colour: '#bfcf8f' },
  { name: 'Tropical seasonal forest', colour: '#a5c46a' },
  { name: 'Temperate deciduous forest', colour: '#6fae68' },
  { name: 'Tropical rainforest', colour: '#5fa552' },
  { name: 'Temperate rainforest', colour: '#54905b' },
  { name: 'Taiga', colour: '#5a7550' },
  { name: 'Tundra', colour: '#9d8d70' },
  { name: 'Glacier', colour: '#dfe9ec' },
  { name: 'Wetland', colour: '#5f8f74' },
]

export function landBackground(cells: LandCell[], biomes: Biome[]): RegionsBackground {
  const regions = [...groupBy(cells, ({ biome }) => String(biome))].map(([index, group]) => {
    const { name = 'Land', colour = '#bfcf8f' } = biomes[Number(index)] ?? {}
    return { biome: name, colour, polygons: dissolve(group.map(({ outline }) => outline)) }
  })
  return { kind: 'regions', regions }
}

/** Cuts off every corner, so that a zone's edge keeps close to the smooth coast. */
export function blunted(ring: Ring): Ring {
  const corners: Ring = []
  eachEdge(ring, (from, to) =>
    corners.push(rounded(between(from, to, 0.25)), rounded(between(from, to, 0.75))),
  )
  return corners
}

/** Settled countryside is frontier however many live there: a cell's people are spread over all of it. */
export function countryside(
  cells: LandCell[],
  nameOf: (state: number) => string = () => '',
  outlineOf: (ring: Ring) => Ring = (ring) => ring,
): (Incoming<'zones'> & { state: number })[] {
  const settled = cells.filter((cell) => cell.settled)
  return [...groupBy(settled, ({ state }) => state)].flatMap(([state, group]) => {
    const polygons = dissolve(group.map(({ outline }) => outline)).map((rings) => rings.map(outlineOf))
    if (polygons.length === 0) return []
    const name = nameOf(state) ? `Countryside of ${nameOf(state)}` : 'Settled countryside'
    return [{ row: null, state, values: { name, base: 'frontier', shape: { kind: 'polygon', polygons } } }]
  })
}
