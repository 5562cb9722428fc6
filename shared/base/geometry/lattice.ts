import { minBy } from 'es-toolkit'
import { runHolding, type Cell, type CellRun } from './runs'
import type { Lattice, Point } from './schema'

/**
 * A tiling in whole numbers, with y down, so that neighbours share their corners exactly. (honeycomb-grid has
 * neither squares nor an angle.)
 */
interface Tiling {
  /** One step across and one down, as shares of a cell's width. */
  unit: Point
  /** The steps from one column, and from one row, to the next. */
  pitch: Point
  /** The steps by which even rows are pushed right, and even columns down. */
  stagger: Point
  /** From the centre, anticlockwise on the map. */
  corners: Point[]
}

const HALF_SIDE = 1 / (2 * Math.sqrt(3))

// prettier-ignore
const TILINGS: Record<Lattice['kind'], Tiling> = {
  square: { unit: [0.5, 0.5], pitch: [2, 2], stagger: [0, 0], corners: [[1, 1], [1, -1], [-1, -1], [-1, 1]] },
  pointy: { unit: [0.5, HALF_SIDE], pitch: [2, 3], stagger: [1, 0], corners: [[1, 1], [1, -1], [0, -2], [-1, -1], [-1, 1], [0, 2]] },
  flat: { unit: [HALF_SIDE, 0.5], pitch: [3, 2], stagger: [0, 1], corners: [[2, 0], [1, -1], [-1, -1], [-2, 0], [-1, 1], [1, 1]] },
}

/** A pair of whole numbers as one, for sets and maps. */
export const cellKey = ([column, row]: Cell): number => column * 2 ** 24 + row

const stepsTo = ({ pitch, stagger }: Tiling, [column, row]: Cell): Point => [
  (column - 1) * pitch[0] + ((row - 1) & 1) * stagger[0],
  (row - 1) * pitch[1] + ((column - 1) & 1) * stagger[1],
]

const cellAtSteps = ({ pitch }: Tiling, [across, down]: Point): Cell => [
  Math.floor(across / pitch[0]) + 1,
  Math.floor(down / pitch[1]) + 1,
]

function fromSteps({ kind, origin, size, angle }: Lattice, [across, down]: Point): Point {
  const { unit } = TILINGS[kind]
  const [x, y] = [across * unit[0] * size, -down * unit[1] * size]
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos]
}

function toSteps({ kind, origin, size, angle }: Lattice, point: Point): Point {
  const { unit } = TILINGS[kind]
  const [x, y] = [point[0] - origin[0], point[1] - origin[1]]
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [(x * cos + y * sin) / (unit[0] * size), (x * sin - y * cos) / (unit[1] * size)]
}

export const centreOf = (lattice: Lattice, cell: Cell): Point =>
  fromSteps(lattice, stepsTo(TILINGS[lattice.kind], cell))

export function cornersOf(lattice: Lattice, cell: Cell): Point[] {
  const tiling = TILINGS[lattice.kind]
  const [x, y] = stepsTo(tiling, cell)
  return tiling.corners.map(([across, down]) => fromSteps(lattice, [x + across, y + down]))
}

/** Every point lies in exactly one cell: that with the nearest centre. */
export function cellAt(lattice: Lattice, point: Point): Cell {
  const tiling = TILINGS[lattice.kind]
  const [x, y] = toSteps(lattice, point)
  const [column, row] = cellAtSteps(tiling, [x, y])
  const near = [0, 1, 2, 3].map((at): Cell => [column + (at & 1), row + (at >> 1)])
  return minBy(near, (cell) => {
    const [across, down] = stepsTo(tiling, cell)
    return ((across - x) * tiling.unit[0]) ** 2 + ((down - y) * tiling.unit[1]) ** 2
  }) as Cell
}

export function cellArea({ kind, size }: Lattice): number {
  const { unit, pitch } = TILINGS[kind]
  return unit[0] * pitch[0] * unit[1] * pitch[1] * size ** 2
}

/** The cells whose centres lie in a box, row by row. */
export function cellsIn(lattice: Lattice, [left, bottom, right, top]: readonly [...Point, ...Point]): Cell[] {
  const ends = [left, right].flatMap((x) => [bottom, top].map((y) => cellAt(lattice, [x, y])))
  const [columns, rows] = [ends.map(([column]) => column), ends.map(([, row]) => row)]
  const [first, last, lastRow] = [Math.min(...columns) - 1, Math.max(...columns) + 1, Math.max(...rows) + 1]
  const cells: Cell[] = []
  for (let row = Math.min(...rows) - 1; row <= lastRow; row++)
    for (let column = first; column <= last; column++) {
      const [x, y] = centreOf(lattice, [column, row])
      if (x >= left && x <= right && y >= bottom && y <= top) cells.push([column, row])
    }
  return cells
}

/** The rings around some cells. Outer ones run anticlockwise and holes clockwise, grouped by the patch they bound. */
export function ringsAround(lattice: Lattice, runs: readonly CellRun[]): Point[][][] {
  const tiling = TILINGS[lattice.kind]
  const sides = tiling.corners.map((from, at) => ({
    from,
    to: tiling.corners.at(at + 1 - tiling.corners.length) as Point,
  }))
  const unseen = new Set(runs)

  /** Floods a patch from one of its runs, and gives where its outline goes on to from each corner. */
  function edgesFrom(start: CellRun): Map<number, Point[]> {
    const onward = new Map<number, Point[]>()
    const patch = [start]
    for (const [row, first, last] of patch)
      for (let column = first; column <= last;) {
        const [x, y] = stepsTo(tiling, [column, row])
        // A cell with no edge is followed by more of its like, until one of the runs around it ends.
        let enclosedUntil = last
        for (const { from, to } of sides) {
          const beyond = runHolding(runs, cellAtSteps(tiling, [x + from[0] + to[0], y + from[1] + to[1]]))
          enclosedUntil = Math.min(enclosedUntil, beyond?.[2] ?? column)
          if (beyond && unseen.delete(beyond)) patch.push(beyond)
          if (beyond) continue
          const corner = cellKey([x + from[0], y + from[1]])
          onward.set(corner, [...(onward.get(corner) ?? []), [x + to[0], y + to[1]]])
        }
        column = Math.max(column + 1, enclosedUntil)
      }
    return onward
  }

  function trace(onward: Map<number, Point[]>): Point[][] {
    const rings: Point[][] = []
    for (const ends of onward.values())
      while (ends.length > 0) {
        const ring: Point[] = []
        let next = ends
        do {
          const corner = next.pop() as Point
          ring.push(fromSteps(lattice, corner))
          next = onward.get(cellKey(corner)) as Point[]
        } while (next !== ends)
        rings.push(ring)
      }
    return rings
  }

  return runs.flatMap((start) => (unseen.delete(start) ? [trace(edgesFrom(start))] : []))
}
