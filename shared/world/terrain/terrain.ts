import { contours } from 'd3-contour'
import type { Point, Polygons, Terrain } from '@shared/campaign'
import { fraction, seeded, type Random } from '@shared/base/dice'
import { cellAt, createRelief, neighbours, type Relief } from './relief'
import { traceRivers, type River } from './rivers'

export type GroundCover = Extract<Terrain, 'water' | 'marsh' | 'plains' | 'forest' | 'hills' | 'mountains'>

/** One drawn tree, hill, peak or tuft. */
export interface Landmark {
  ground: GroundCover
  at: Point
  /** A random number from 0 to 1, so that no two landmarks are drawn alike. */
  variation: number
}

export interface Landscape {
  relief: Relief
  land: Polygons
  rivers: River[]
  /** Landmarks are listed from the top of the map down, so that nearer ones are drawn over farther ones. */
  landmarks: Landmark[]
}

/** How far apart each kind of landmark stands, in cells, and how many of those places have one. */
const SCATTER: Record<GroundCover, { spacing: number; share: number }> = {
  mountains: { spacing: 5.4, share: 0.92 },
  hills: { spacing: 5.6, share: 0.6 },
  forest: { spacing: 1.9, share: 0.93 },
  marsh: { spacing: 3.2, share: 0.75 },
  plains: { spacing: 6, share: 0.3 },
  water: { spacing: 11, share: 0.3 },
}

export function coverAt(relief: Relief, point: Point): GroundCover {
  const cell = cellAt(relief, point)
  const height = relief.heights[cell] ?? 0
  const moisture = relief.moisture[cell] ?? 0
  if (height < 0) return 'water'
  if (height > 0.7) return 'mountains'
  if (height < 0.13 && moisture > 0.02) return 'marsh'
  if (moisture > 0.13 && height < 0.62) return 'forest'
  return height > 0.52 ? 'hills' : 'plains'
}

function scatterLandmarks(relief: Relief, rivers: River[], random: Random): Landmark[] {
  const banks = new Set(rivers.flat().flatMap(({ at }) => neighbours(relief, cellAt(relief, at))))
  const isClear = (ground: GroundCover, at: Point): boolean => {
    const cell = cellAt(relief, at)
    const height = relief.heights[cell] ?? 0
    return ground === 'water' ? height < -0.2 : height > 0.015 && !banks.has(cell)
  }
  const landmarks: Landmark[] = []
  for (const ground of Object.keys(SCATTER) as GroundCover[]) {
    const { spacing, share } = SCATTER[ground]
    for (let row = 0; row * spacing * 0.8 < relief.rows; row++) {
      for (let column = (row % 2) / 2; column * spacing < relief.columns; column++) {
        const near = (place: number): number =>
          (place + 0.65 * (fraction(random) - 0.5)) * spacing * relief.cell
        const at: Point = [near(column), near(row) * 0.8]
        if (coverAt(relief, at) === ground && isClear(ground, at) && fraction(random) < share)
          landmarks.push({ ground, at, variation: fraction(random) })
      }
    }
  }
  return landmarks.sort((a, b) => b.at[1] - a.at[1])
}

/** A coast with hills, forests and rivers. A map stores only its seed, so a seed must always give the same land. */
export function generateLandscape(seed: string, width: number, height: number): Landscape {
  const random = seeded(seed)
  const relief = createRelief(random, width, height)
  const rivers = traceRivers(relief, random)
  const coast = contours().size([relief.columns, relief.rows]).contour(relief.heights, 0)
  const land = coast.coordinates.map((polygon) =>
    polygon.map((ring) => ring.map(([x = 0, y = 0]): Point => [x * relief.cell, y * relief.cell])),
  )
  return { relief, land, rivers, landmarks: scatterLandmarks(relief, rivers, random) }
}
