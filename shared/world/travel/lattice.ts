import { clamp, minBy, range } from 'es-toolkit'
import { isTravelled, type CampaignMap, type Point } from '@shared/campaign'
import { distance, ruled } from '@shared/base/geometry'
import { routesOn } from '@shared/world/maps'
import { courseOf, type World } from '@shared/world/veil'
import { groundOf } from './ground'
import type { Footing } from './speeds'

/** Along a map's longer side. Ground that is narrower than a cell may be missed. */
const CELLS = 160

/** A king's and a knight's moves. With all 16, no way is over 3% longer than the straight line. */
const MOVES = range(-2, 3)
  .flatMap((dx) => range(-2, 3).map((dy): Point => [dx, dy]))
  .filter(([dx, dy]) => Math.abs(dx) === 1 || Math.abs(dy) === 1)

type Visit = (cell: number, footing: Footing) => void

/** A map cut into numbered square cells, with the steps that lead from each to the next. */
export class Lattice {
  readonly #size: number
  readonly #columns: number
  readonly #rows: number
  readonly #terrainAt: ReturnType<typeof groundOf>
  readonly #footings: Footing[] = []
  /** A cell that a road runs through stands on the road, and is joined to the next cells along it. */
  readonly #roads = new Map<number, { at: Point; steps: [cell: number, footing: Footing][] }>()

  constructor(
    world: World,
    readonly map: CampaignMap,
    private readonly speedOn: (footing: Footing) => number,
  ) {
    this.#size = Math.max(map.width, map.height) / CELLS
    this.#columns = Math.ceil(map.width / this.#size)
    this.#rows = Math.ceil(map.height / this.#size)
    this.#terrainAt = groundOf(world, map)
    for (const route of routesOn(world.routes, map, 'material'))
      if (isTravelled(route.kind)) this.#lay(courseOf(route), route.kind)
  }

  pointOf(cell: number): Point {
    const [column, row] = [cell % this.#columns, Math.floor(cell / this.#columns)]
    return this.#roads.get(cell)?.at ?? [(column + 0.5) * this.#size, (row + 0.5) * this.#size]
  }

  /** A step across country is as slow as the slowest cell that it touches. */
  eachStep(cell: number, visit: Visit): void {
    const [column, row] = [cell % this.#columns, Math.floor(cell / this.#columns)]
    for (const [dx, dy] of MOVES) {
      if (!this.#has(column + dx, row + dy)) continue
      const to = cell + dx + dy * this.#columns
      const [halfX, halfY] = [Math.trunc(dx / 2), Math.trunc(dy / 2)]
      const passed = [halfX + halfY * this.#columns, dx - halfX + (dy - halfY) * this.#columns]
      visit(to, this.#slowest([cell, to, ...passed.map((offset) => cell + offset)]))
    }
    for (const [to, footing] of this.#roads.get(cell)?.steps ?? []) visit(to, footing)
  }

  /** The cells that a spot is joined to: its own and those around, so that a pin on a shore can be reached. */
  eachNear(at: Point, visit: Visit): void {
    const own = this.#cellAt(at)
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 1]) {
        if (!this.#has((own % this.#columns) + dx, Math.floor(own / this.#columns) + dy)) continue
        const cell = own + dx + dy * this.#columns
        visit(cell, this.#footingOf(cell))
        for (const [, footing] of this.#roads.get(cell)?.steps ?? []) visit(cell, footing)
      }
  }

  /** Where the map is entered from the one around it: the firm ground nearest its middle. */
  entrance(): Point {
    const middle: Point = [this.map.width / 2, this.map.height / 2]
    const isFirm = (cell: number): boolean => this.speedOn(this.#footingOf(cell)) > 0
    if (isFirm(this.#cellAt(middle))) return middle
    const firm = range(this.#columns * this.#rows).filter(isFirm)
    return (
      minBy(
        firm.map((cell) => this.pointOf(cell)),
        (at) => distance(at, middle),
      ) ?? middle
    )
  }

  /** Whether a straight line meets no ground that is slower than this. */
  isClear(from: Point, to: Point, footing: Footing): boolean {
    return this.#along([from, to]).every(
      (at) => this.speedOn(this.#footingOf(this.#cellAt(at))) >= this.speedOn(footing),
    )
  }

  #has(column: number, row: number): boolean {
    return column >= 0 && column < this.#columns && row >= 0 && row < this.#rows
  }

  #cellAt([x, y]: Point): number {
    const column = clamp(Math.floor(x / this.#size), 0, this.#columns - 1)
    return column + this.#columns * clamp(Math.floor(y / this.#size), 0, this.#rows - 1)
  }

  #footingOf(cell: number): Footing {
    return (this.#footings[cell] ??= this.#terrainAt(this.pointOf(cell)) ?? 'open ground')
  }

  #slowest(cells: number[]): Footing {
    return minBy(
      cells.map((cell) => this.#footingOf(cell)),
      this.speedOn,
    ) as Footing
  }

  /** Points on a line, two to a cell. One that strays far off the map gets no more than a long one on it. */
  #along(path: Point[]): Point[] {
    const line = ruled(path)
    const count = clamp(Math.ceil((2 * line.length) / this.#size), 1, CELLS * CELLS)
    return range(count + 1).map((index) => line.at((line.length * index) / count))
  }

  #lay(course: Point[], footing: Footing): void {
    let last: number | undefined
    for (const at of this.#along(course)) {
      const cell = this.#cellAt(at)
      if (!this.#roads.has(cell)) this.#roads.set(cell, { at, steps: [] })
      if (last !== undefined && last !== cell) {
        this.#roads.get(last)?.steps.push([cell, footing])
        this.#roads.get(cell)?.steps.push([last, footing])
      }
      last = cell
    }
  }
}
