import { clamp } from 'es-toolkit'
import { createNoise2D } from 'simplex-noise'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'

const CELLS_ON_LONG_SIDE = 260
const SHARE_OF_SEA = 0.27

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

function fractal(random: Random, frequency: number, octaves: number): Field {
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

export function createRelief(random: Random, width: number, height: number): Relief {
  const cell = Math.max(width, height) / CELLS_ON_LONG_SIDE
  const columns = Math.ceil(width / cell)
  const rows = Math.ceil(height / cell)
  const inland = fraction(random) * 2 * Math.PI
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

  const raw = sample((x, y) => {
    const slope = x * Math.cos(inland) + y * Math.sin(inland)
    const ridge = Math.max(0, 1 - 4 * Math.abs(ridges(x, y))) * Math.max(0, slope + 0.1)
    return (
      0.42 * land(x + 0.1 * warp(x, y), y + 0.1 * warp(y + 5, x)) + Math.tanh(3 * slope) * 0.36 + 0.9 * ridge
    )
  })
  const sorted = raw.toSorted((a, b) => a - b)
  const seaLevel = sorted[Math.floor(sorted.length * SHARE_OF_SEA)] ?? 0
  const peak = sorted.at(-1) ?? 1
  return {
    columns,
    rows,
    cell,
    heights: raw.map((value) => (value - seaLevel) / (peak - seaLevel)),
    moisture: sample(rain),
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

export function neighbours({ columns, rows }: Relief, index: number): number[] {
  const found: number[] = []
  const column = index % columns
  const row = Math.floor(index / columns)
  for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++)
    for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++)
      if (x !== column || y !== row) found.push(y * columns + x)
  return found
}
