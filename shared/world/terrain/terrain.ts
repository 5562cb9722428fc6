import type { Point, Polygons } from '@shared/campaign'
import { fraction, seeded, type Random } from '@shared/base/dice'
import { COVERS, type GroundCover } from './covers'
import type { Land } from './lands'
import { cellAt, createRelief, neighbours, outlineOf, type Relief } from './relief'
import { traceRivers, type River } from './rivers'
import type { Plan } from './style'

/** One drawn tree, hill, peak or tuft. */
export interface Landmark {
  ground: GroundCover
  at: Point
  /** A random number from 0 to 1, so that no two landmarks are drawn alike. */
  variation: number
}

export interface Landscape {
  relief: Relief
  coverAt(point: Point): GroundCover
  land: Polygons
  rivers: River[]
  /** Landmarks are listed from the top of the map down, so that nearer ones are drawn over farther ones. */
  landmarks: Landmark[]
}

export const coverOf =
  (relief: Relief, land: Land) =>
  (point: Point): GroundCover => {
    const cell = cellAt(relief, point)
    return land.cover(relief.heights[cell] ?? 0, relief.moisture[cell] ?? 0)
  }

function scatterLandmarks(relief: Relief, land: Land, rivers: River[], random: Random): Landmark[] {
  const coverAt = coverOf(relief, land)
  const banks = new Set(rivers.flat().flatMap(({ at }) => neighbours(relief, cellAt(relief, at))))
  const isClear = (ground: GroundCover, at: Point): boolean => {
    const cell = cellAt(relief, at)
    const height = relief.heights[cell] ?? 0
    return height < 0 ? height < -(COVERS[ground].depth ?? 0) : height > 0.015 && !banks.has(cell)
  }
  const landmarks: Landmark[] = []
  for (const ground of land.covers) {
    const { spacing, share } = COVERS[ground]
    for (let row = 0; row * spacing * 0.8 < relief.rows; row++) {
      for (let column = (row % 2) / 2; column * spacing < relief.columns; column++) {
        const near = (place: number): number =>
          (place + 0.65 * (fraction(random) - 0.5)) * spacing * relief.cell
        const at: Point = [near(column), near(row) * 0.8]
        if (coverAt(at) === ground && isClear(ground, at) && fraction(random) < share)
          landmarks.push({ ground, at, variation: fraction(random) })
      }
    }
  }
  return landmarks.sort((a, b) => b.at[1] - a.at[1])
}

/** A map stores only its plan, so a plan must always give the same land. */
export function generateLandscape(plan: Plan, land: Land): Landscape {
  const random = seeded(plan.seed)
  const relief = createRelief(random, plan, land)
  const rivers = traceRivers(relief, random, land)
  return {
    relief,
    coverAt: coverOf(relief, land),
    land: outlineOf(relief, relief.heights, 0),
    rivers,
    landmarks: scatterLandmarks(relief, land, rivers, random),
  }
}
