import { isEqual, maxBy } from 'es-toolkit'
import type { CampaignMap, Cell, CellShape, Draft, Grid, Lattice, Point, Shape } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { bend, cellArea, cellAt, cellKey, centreOf, distance, withCells } from '@shared/base/geometry'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { ARROWS } from '../maps'
import { middleOf } from './numbers'

type Size = Pick<CampaignMap, 'width' | 'height'>

/** The share of a cell's width within which two points are the same, but for rounding. */
const ROUNDING = 1e-6

const latticeOf = ({ kind, origin, size, angle }: Lattice): Lattice => ({ kind, origin, size, angle })

export const shapeOfCells = (grid: Lattice, cells: Cell[]): CellShape => ({
  kind: 'cells',
  lattice: latticeOf(grid),
  runs: withCells([], cells),
})

/** Whether a shape is made of this very grid's cells. A trip through a file's coordinates leaves some rounding. */
export function isOnGrid(shape: Shape, grid: Lattice): shape is CellShape {
  if (shape.kind !== 'cells') return false
  const { kind, origin, size, angle } = shape.lattice
  const gaps = [distance(origin, grid.origin) / size, grid.size / size - 1, bend(angle, grid.angle)]
  return kind === grid.kind && gaps.every((gap) => Math.abs(gap) < ROUNDING)
}

/** How far apart columns stand, as a share of a cell's width. Those of flat-topped hexes interlock. */
const columnPitch = (kind: Lattice['kind']): number => (kind === 'flat' ? Math.sqrt(3) / 2 : 1)

export const columnsAcross = ({ width }: Size, { kind, size }: Lattice): number =>
  width / size / columnPitch(kind)

/** A grid of so many columns, whose first cell lies in the map's top left corner. */
export function gridAcross({ width, height }: Size, kind: Lattice['kind'], columns: number): Lattice {
  const size = width / columns / columnPitch(kind)
  const [across, down] = [columnPitch(kind), kind === 'pointy' ? columnPitch('flat') : 1]
  return { kind, size, angle: 0, origin: [(across * size) / 2, height - (down * size) / 2] }
}

/** Why a map cannot have this grid, if it cannot. */
export function gridProblem({ width, height }: Size, grid: Lattice): string | undefined {
  const cells = Math.max((width * height) / cellArea(grid), width / grid.size, height / grid.size)
  if (Math.round(cells) <= LIMITS.gridCells) return undefined
  return `That grid would have ${formatNumber(Math.round(cells))} cells, and a map can have ${formatNumber(LIMITS.gridCells)}.`
}

/**
 * Lays, realigns or removes a map's grid. Painted zones, and places pinned in the middle of a cell, move with their
 * cells; if those are gone, they stay on the ground. The fog always does, or realigning would uncover the map.
 */
export function setGrid(draft: Draft, map: CampaignMap, grid: Grid | null): void {
  const problem = grid && gridProblem(map, grid)
  if (problem) throw new InputError(problem)
  const { zones, locations } = draft.campaign
  const old = map.grid
  draft.update('maps', map.id, { grid })
  if (!old || old.kind !== grid?.kind || isEqual(latticeOf(old), latticeOf(grid))) return

  for (const { id, mapId, shape } of zones.values())
    if (mapId === map.id && isOnGrid(shape, old))
      draft.update('zones', id, { shape: { ...shape, lattice: latticeOf(grid) } })
  for (const { id, pin } of locations.values()) {
    if (pin?.mapId !== map.id) continue
    const cell = cellAt(old, pin.at)
    if (distance(centreOf(old, cell), pin.at) < ROUNDING * old.size)
      draft.update('locations', id, { pin: { ...pin, at: centreOf(grid, cell) } })
  }
}

/** The cells of a map that a path crosses, each once. */
export function cellsAlong(map: CampaignMap, grid: Lattice, path: readonly Point[]): Cell[] {
  const cells = new Map<number, Cell>()
  path.forEach((to, at) => {
    const from = path[at - 1] ?? to
    const steps = Math.ceil((4 * distance(from, to)) / grid.size) || 1
    for (let step = 1; step <= steps; step++) {
      const share = step / steps
      const cell = cellAt(grid, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share])
      cells.set(cellKey(cell), cell)
    }
  })
  return [...cells.values()].filter((cell) => middleOf(map, grid, cell))
}

/** The centre of the next cell that lies most nearly that way, however the grid is turned. */
export function stepByCell(grid: Lattice, from: Point, [right, up]: Point): Point {
  const [column, row] = cellAt(grid, from)
  const centres = Object.values(ARROWS).map(([across, down]) => centreOf(grid, [column + across, row + down]))
  return maxBy(centres, ([x, y]) => x * right + y * up) as Point
}
