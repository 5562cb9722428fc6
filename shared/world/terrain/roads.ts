import type { Point, Terrain } from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { cheapestWay } from './cheapest-way'
import { COVERS } from './covers'
import { cellAt, centreOf, neighbours } from './relief'
import { middleOf } from './settlement/convex'
import type { Landscape } from './terrain'

/** How many times harder it is to lay a road than on a plain. */
const TOIL: Partial<Record<Terrain, number>> = { forest: 2.2, hills: 2, marsh: 3, mountains: 7 }
const TOIL_OF_CLIMBING = 90
const TOIL_BY_WATER = 8

export const rounded = ([x, y]: Point): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10]

/** Lays roads over a landscape, each to the nearest of those before it. */
export class Roads {
  /** The corners of the roads so far, by cell. A new road ends exactly on one. */
  readonly #corners = new Map<number, Point>()
  readonly #toil: number[]

  constructor(private readonly landscape: Landscape) {
    const { relief, rivers, coverAt } = landscape
    const fords = new Set(rivers.flat().flatMap(({ at }) => neighbours(relief, cellAt(relief, at))))
    const isWater = (cell: number): boolean => (relief.heights[cell] ?? 0) < 0
    this.#toil = relief.heights.map((_, cell) => {
      if (isWater(cell)) return Infinity
      const around = neighbours(relief, cell)
      if (fords.has(cell) || around.length < 8 || around.some(isWater)) return TOIL_BY_WATER
      return TOIL[COVERS[coverAt(centreOf(relief, cell))].terrain] ?? 1
    })
  }

  /** The cells that a road from the highest ground could reach, which leaves out islets. */
  mainland(): number[] {
    const { relief } = this.landscape
    const reached = new Set([relief.heights.indexOf(relief.heights.reduce((a, b) => Math.max(a, b)))])
    for (const cell of reached)
      for (const next of neighbours(relief, cell)) if (this.#toil[next] !== Infinity) reached.add(next)
    return [...reached]
  }

  /** The way from the roads so far to a cell. The first cell is where they start, and has none. */
  reach(cell: number): Point[] {
    const { relief } = this.landscape
    const way = cheapestWay(
      cell,
      this.#stepsFrom,
      (each) => this.#corners.size === 0 || this.#corners.has(each),
    )
    const centres = way.map((each) => centreOf(relief, each))
    return way.flatMap((each, index) => {
      if (index % 2 === 1 && index < way.length - 1) return []
      const reach = Math.min(2, index, way.length - 1 - index)
      const near = centres.slice(index - reach, index + reach + 1)
      const eased = rounded(middleOf(near))
      const isWet = this.#toil[cellAt(relief, eased)] === Infinity
      const corner = this.#corners.get(each) ?? (isWet ? rounded(centreOf(relief, each)) : eased)
      this.#corners.set(each, corner)
      return [corner]
    })
  }

  readonly #stepsFrom = (cell: number): [number, number][] => {
    const { relief } = this.landscape
    return neighbours(relief, cell).map((next) => {
      const length = distance(centreOf(relief, cell), centreOf(relief, next)) / relief.cell
      const climb = Math.abs((relief.heights[next] ?? 0) - (relief.heights[cell] ?? 0))
      return [next, length * (this.#toil[next] ?? 1) + climb * TOIL_OF_CLIMBING]
    })
  }
}
