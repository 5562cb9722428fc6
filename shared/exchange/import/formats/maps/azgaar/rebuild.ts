import Delaunator from 'delaunator'
import type { Point } from '@shared/campaign'
import { SEA_LEVEL } from './world'

/** The generator's first, even lattice of cells, which is all that a save holds of their geometry. */
export interface Lattice {
  points: Point[]
  /** A ring of points outside the map, which closes the outer cells. */
  boundary: Point[]
  spacing: number
  heights: number[]
  /** Steps from the shore: 1 is land beside water, -1 is water beside land, and -2 lies beyond that. */
  shores: number[]
  isLake(cell: number): boolean
}

function circumcentre([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): Point {
  const [ux, uy, vx, vy] = [bx - ax, by - ay, cx - ax, cy - ay]
  const [u, v, twice] = [ux * ux + uy * uy, vx * vx + vy * vy, 2 * (ux * vy - uy * vx)]
  return [ax + (vy * u - uy * v) / twice, ay + (ux * v - vx * u) / twice]
}

const nextEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1)

/** Each point's corners and neighbours. Their order is the generator's, on which its cells' numbers depend. */
function voronoi(
  points: Point[],
  boundary: Point[],
): { corners: Point[]; cells: Record<'v' | 'c', number[]>[] } {
  const all = [...points, ...boundary]
  const { triangles, halfedges } = Delaunator.from(all)
  const from = (edge: number): Point => all[triangles[edge] as number] as Point
  const cells = points.map((): Record<'v' | 'c', number[]> => ({ v: [], c: [] }))
  for (let first = 0; first < triangles.length; first++) {
    const cell = cells[triangles[nextEdge(first)] as number]
    if (!cell || cell.v.length > 0) continue
    let edge = first
    do {
      cell.v.push(Math.floor(edge / 3))
      cell.c.push(triangles[edge] as number)
      edge = halfedges[nextEdge(edge)] as number
    } while (edge !== -1 && edge !== first)
  }
  const corners = Array.from({ length: triangles.length / 3 }, (_, at) =>
    circumcentre(from(3 * at), from(3 * at + 1), from(3 * at + 2)),
  )
  return { corners, cells }
}

/** The cells that a save's lists count: the lattice without its open sea, and finer along each shore. */
export function rebuildCells({ points, boundary, spacing, heights, shores, isLake }: Lattice): {
  cells: { p: Point; h: number; v: number[] }[]
  corners: Point[]
} {
  const lattice = voronoi(points, boundary).cells
  const kept = points.flatMap((p, index) => {
    const [h = 0, shore = 0, neighbours = []] = [heights[index], shores[index], lattice[index]?.c]
    if (h < SEA_LEVEL && shore !== -1 && shore !== -2) return []
    if (shore === -2 && (index % 4 === 0 || isLake(index))) return []
    if (Math.abs(shore) !== 1 || neighbours.some((other) => other >= points.length)) return [{ p, h }]
    const halfway = neighbours
      .filter((other) => other > index && shores[other] === shore)
      .map((other) => points[other] as Point)
      .filter(([x, y]) => (p[1] - y) ** 2 + (p[0] - x) ** 2 >= spacing ** 2)
      .map(([x, y]): Point => [
        Math.round(((p[0] + x) / 2) * 10) / 10,
        Math.round(((p[1] + y) / 2) * 10) / 10,
      ])
    return [p, ...halfway].map((each) => ({ p: each, h }))
  })
  const { cells, corners } = voronoi(
    kept.map(({ p }) => p),
    boundary,
  )
  return { corners, cells: kept.map((cell, index) => ({ ...cell, v: cells[index]?.v ?? [] })) }
}
