import { z } from 'zod'
import type { Point } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { isObject, looseText } from '@shared/base/values'
import { numeric } from '../../json'

const list = <T extends z.ZodType>(item: T): z.ZodDefault<z.ZodArray<T>> => z.array(item).default([])
export const truthy = z.unknown().optional().transform(Boolean)

/** The generator's pixels, with y down. A route's points also name their cells. */
export const position = z.tuple([numeric, numeric], z.unknown()).transform(([x, y]): Point => [x, y])

const cell = z.object({
  v: z.array(z.int()),
  p: position.optional(),
  h: numeric,
  biome: numeric,
  pop: numeric.default(0),
  state: numeric.default(0),
})

/** The generator's Full JSON export. Its other files are read into this shape. */
export const worldSchema = z.object({
  info: z.object({
    mapName: looseText,
    mapId: looseText,
    seed: looseText,
    width: numeric.optional(),
    height: numeric.optional(),
  }),
  settings: z.object({
    distanceUnit: looseText,
    distanceScale: numeric.optional(),
    populationRate: numeric.default(1000),
    urbanization: numeric.default(1),
  }),
  grid: z
    .object({
      cellsX: numeric,
      cellsY: numeric,
      spacing: numeric,
      boundary: list(position),
      cells: list(z.object({ h: numeric })),
    })
    .optional(),
  // Older versions keep biomes as parallel lists; newer ones as records in `pack`.
  biomesData: z.object({ name: list(looseText), color: list(looseText) }).optional(),
  notes: list(z.object({ id: looseText, name: looseText, legend: looseText })),
  pack: z.object({
    cells: list(cell),
    vertices: list(z.object({ p: position })),
    biomes: z.array(z.object({ name: looseText, color: looseText })).optional(),
    states: list(z.object({ name: looseText }).catch({ name: '' })),
    burgs: list(z.unknown()),
    markers: list(z.unknown()),
    rivers: list(z.unknown()),
    routes: list(z.unknown()),
    addedLabels: list(z.unknown()),
  }),
})
export type World = z.infer<typeof worldSchema>

export const SEA_LEVEL = 20

/** Lists begin with a placeholder, and keep what was deleted. */
export const isReal = (entry: unknown): boolean => isObject(entry) && 'x' in entry && !entry.removed

/** To the hundredths that the generator keeps, so that every form of a world gives the same points. */
export const rounded = ([x, y]: Point): Point => [
  Math.round(x * 100) / 100 + 0,
  Math.round(y * 100) / 100 + 0,
]

export function checkCellCount(cells: unknown): void {
  if (Array.isArray(cells) && cells.length > LIMITS.importRows)
    throw new InputError(`The Azgaar map has more than ${formatNumber(LIMITS.importRows)} cells.`)
}
