import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { areInOrder, countCells } from './runs'

/** Map units, with y up and the origin at the map's bottom left. */
export const point = z.tuple([z.number(), z.number()])
export type Point = z.infer<typeof point>

/** Polygons, each an outer ring followed by its holes. A ring does not repeat its first corner. */
export const polygons = z.array(z.array(z.array(point).min(3)).min(1))
export type Polygons = z.infer<typeof polygons>

/** Squares, or hexes with a point or a flat side on top, that go on for ever. */
export const lattice = z.object({
  kind: z.enum(['square', 'pointy', 'flat']),
  /** The centre of the cell in column 1 and row 1. */
  origin: point,
  /** From the centre of a cell to that of its neighbour. */
  size: z.number().positive(),
  /** In radians, anticlockwise about the origin. */
  angle: z.number(),
})
export type Lattice = z.infer<typeof lattice>

const ordinal = z.int().min(-1e6).max(1e6)

/** It has its own copy of the lattice, so it outlasts the grid that it was painted on. */
export const cellShape = z.object({
  kind: z.literal('cells'),
  lattice,
  runs: z
    .array(z.tuple([ordinal, ordinal, ordinal]))
    .min(1)
    .refine(areInOrder, 'overlap or are out of order')
    .refine((runs) => countCells(runs) <= LIMITS.gridCells, `hold more than ${LIMITS.gridCells} cells`),
})
export type CellShape = z.infer<typeof cellShape>

export const shape = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('polygon'),
    polygons: polygons
      .min(1)
      .refine((all) => all.flat(2).length <= LIMITS.zoneCorners, `has over ${LIMITS.zoneCorners} corners`),
  }),
  z.object({ kind: z.literal('circle'), center: point, radius: z.number().positive() }),
  cellShape,
])
export type Shape = z.infer<typeof shape>
