import { contours } from 'd3-contour'
import { clamp } from 'es-toolkit'
import { createNoise2D } from 'simplex-noise'
import type { Point, Polygons } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import type { Plan } from './style'

const CELLS_ON_LONG_SIDE = 260
/** A land that is given a shore starts to fall this far from its middle, and this steeply. */
const SHORE = { from: 0.1, fall: 7 }
/** Added to the moisture around a place that stands in a forest, so that its own map is mostly wooded. */
const RAIN_OF_A_FOREST = 0.3

/** Height and wetness over a map, on a grid whose first row is at the bottom. */
export interface Relief {
  columns: number
  rows: number
  /** The side of a cell, in map units. */
  cell: number
  /** The sea's heights are below 0, and the highest peak's is 1. */
  heights: number[]
  /** Moisture runs from about −1 (dry) to 1 (wet). */
  moisture: number[]
}

type Field = (x: number, y: number) => number

/** What a land's height is made from at one spot. The map's middle is at 0, 0 and its long side is 1. */
interface Makings {
  x: number
  y: number
  /** How far the spot lies inland of the middle. */
  slope: number
  /** From 0 to 1, on the crest of a winding ridge. */
  crest: number
  /** Rolling noise, from about −0.7 to 0.7, that is so many times finer than a coast's. */
  rolling(fineness: number): number
}

export interface Landform {
  /** Only the differences between heights matter. */
  height(makings: Makings): number
  shareOfWater: number
  /** Whether the water is a sea that every river reaches. Otherwise rivers may leave the map. */
  maritime?: boolean
}

export function fractal(random: Random, frequency: number, octaves: number): Field {
  const noise = createNoise2D(() => fraction(random))
  return (x, y) => {
    let sum = 0
    for (let octave = 0; octave < octaves; octave++) {
      const scale = frequency * 2 ** octave
      sum += noise(x * scale + octave * 17, y * scale) * 0.52 ** (octave + 1)
    }
    return sum
  }
}

export function createRelief(random: Random, { width, height, setting }: Plan, form: Landform): Relief {
  const cell = Math.max(width, height) / CELLS_ON_LONG_SIDE
  const columns = Math.ceil(width / cell)
  const rows = Math.ceil(height / cell)
  const anyWay = fraction(random) * 2 * Math.PI
  const shore = setting?.shore ?? null
  const inland = shore === null ? anyWay : shore + Math.PI
  const addsSea = shore !== null && !form.maritime
  const land = fractal(random, 2.4, 6)
  const warp = fractal(random, 2, 2)
  const ridges = fractal(random, 2.2, 2)
  const rain = fractal(random, 4.5, 3)

  const sample = (field: Field): number[] =>
    Array.from({ length: columns * rows }, (_, index) =>
      field(
        ((index % columns) - columns / 2) / CELLS_ON_LONG_SIDE,
        (Math.floor(index / columns) - rows / 2) / CELLS_ON_LONG_SIDE,
      ),
    )

  const slopeAt: Field = (x, y) => x * Math.cos(inland) + y * Math.sin(inland)
  const raw = sample((x, y) => {
    const slope = slopeAt(x, y)
    const crest = Math.max(0, 1 - 4 * Math.abs(ridges(x, y)))
    const rolling = (fineness: number): number =>
      land(fineness * (x + 0.1 * warp(x, y)), fineness * (y + 0.1 * warp(y + 5, x)))
    return form.height({ x, y, slope, crest, rolling })
  })
  const sorted = raw.toSorted((a, b) => a - b)
  const seaLevel = sorted[Math.floor(sorted.length * form.shareOfWater)] ?? 0
  const peak = sorted.at(-1) ?? 1
  const falls = addsSea ? sample((x, y) => SHORE.fall * Math.min(0, slopeAt(x, y) + SHORE.from)) : []
  return {
    columns,
    rows,
    cell,
    heights: raw.map((value, index) => (value - seaLevel) / (peak - seaLevel) + (falls[index] ?? 0)),
    moisture: sample((x, y) => rain(x, y) + (setting?.ground === 'forest' ? RAIN_OF_A_FOREST : 0)),
  }
}

export function cellAt({ columns, rows, cell }: Relief, [x, y]: Point): number {
  const within = (value: number, count: number): number => clamp(Math.floor(value / cell), 0, count - 1)
  return within(y, rows) * columns + within(x, columns)
}

export const centreOf = ({ columns, cell }: Relief, index: number): Point => [
  ((index % columns) + 0.5) * cell,
  (Math.floor(index / columns) + 0.5) * cell,
]

/** Where values, one for each cell of a grid, reach a level. */
export const outlineOf = (
  { columns, rows, cell }: Pick<Relief, 'columns' | 'rows' | 'cell'>,
  values: number[],
  level: number,
): Polygons =>
  contours()
    .size([columns, rows])
    .contour(values, level)
    .coordinates.map((polygon) =>
      polygon.map((ring) => ring.map(([x = 0, y = 0]): Point => [x * cell, y * cell])),
    )

export function neighbours({ columns, rows }: Relief, index: number): number[] {
  const found: number[] = []
  const column = index % columns
  const row = Math.floor(index / columns)
  for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
    for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++)
      if (x !== column || y !== row) found.push(y * columns + x)
  return found
}
