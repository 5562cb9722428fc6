import { z } from 'zod'
import { emptyBatch, notice, type Batch } from '../../../batch'
import { countryside, landBackground, STANDARD_BIOMES, type LandCell } from './land'
import { frameAround } from '../frame'
import { featuresOf, polygonsOf } from '../geojson'
import { numeric, parseAs, jsonImporter } from '../../json'

const cellSchema = z.object({
  geometry: z.unknown(),
  properties: z.object({ biome: numeric, population: numeric, neighbors: z.array(z.unknown()) }),
})

function readCells(json: unknown, title: string): Batch {
  const cells = parseAs(cellSchema.array(), featuresOf(json), 'Azgaar cells').map(
    ({ geometry, properties: { biome, population } }): LandCell => ({
      outline: polygonsOf(geometry)[0]?.[0] ?? [],
      biome,
      state: 0,
      settled: population > 0,
    }),
  )
  const frame = frameAround(cells.flatMap(({ outline }) => outline))
  const [left, bottom] = frame.origin ?? [0, 0]
  const land = cells.filter(({ biome }) => biome !== 0)
  const onMap = land.map((cell): LandCell => ({
    ...cell,
    outline: cell.outline.map(([x, y]) => [x - left, y - bottom]),
  }))
  return {
    ...emptyBatch('Azgaar cells', 'feature'),
    map: {
      row: null,
      values: {
        name: title,
        ...frame,
        base: 'wilderness',
        background: landBackground(onMap, STANDARD_BIOMES),
      },
    },
    zones: countryside(land),
    problems: [notice('This export has no towns. Import the generator’s .map save to get them.')],
  }
}

/** The cells layer of Azgaar's Fantasy Map Generator, as GeoJSON. */
export const azgaarCellsImporter = jsonImporter({
  recognises: (json) => cellSchema.safeParse(featuresOf(json)[0]).success,
  read: readCells,
})
