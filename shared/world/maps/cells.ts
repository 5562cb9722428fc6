import { clamp } from 'es-toolkit'
import type { Point, Shape } from '@shared/campaign'
import { bearing, stepFrom, toPolygons, type Ring } from '@shared/base/geometry'
import { byValue } from '@shared/base/memo'
import { fromPixel, toPixel, type Frame } from './frame'

/**
 * A frame cut along every outline. All the pixels of a cell lie in the same zones, or in like ones, so one
 * reading at its sample colours them all, and a change of time needs no geometry.
 */
export interface Cells {
  /** The cell of each pixel, row by row. */
  index: Uint32Array
  /** A point in each cell. A cell that later outlines swallowed whole has none. */
  samples: (Point | undefined)[]
}

/** All the ground within `radius` of a path. */
export interface Band {
  kind: 'band'
  path: Point[]
  radius: number
}

/** A pixel is sampled just off its centre, which would often lie exactly on an edge drawn at round coordinates. */
const SAMPLE = 0.500318

type FillRow = (row: number, left: number, right: number) => void

const firstPixelFrom = (edge: number, limit: number): number => clamp(Math.ceil(edge - SAMPLE), 0, limit)

function scanCircle(center: Point, radius: number, frame: Frame, fillRow: FillRow): void {
  const [x, y] = toPixel(frame, center)
  const [right, top] = toPixel(frame, [center[0] + radius, center[1] + radius])
  const end = firstPixelFrom(2 * y - top, frame.height)
  for (let row = firstPixelFrom(top, frame.height); row < end; row++) {
    const half = (right - x) * Math.sqrt(Math.max(0, 1 - ((row + SAMPLE - y) / (y - top)) ** 2))
    fillRow(row, x - half, x + half)
  }
}

/** Fills what lies inside an odd number of the rings. */
function scanRings(rings: Ring[], frame: Frame, fillRow: FillRow): void {
  const crossings = new Map<number, number[]>()
  for (const corners of rings.map((ring) => ring.map((corner) => toPixel(frame, corner))))
    corners.forEach(([x, y], at) => {
      const [fromX, fromY] = corners.at(at - 1) as Point
      const end = firstPixelFrom(Math.max(y, fromY), frame.height)
      for (let row = firstPixelFrom(Math.min(y, fromY), frame.height); row < end; row++) {
        if (!crossings.has(row)) crossings.set(row, [])
        crossings.get(row)?.push(x + ((row + SAMPLE - y) / (fromY - y)) * (fromX - x))
      }
    })
  for (const [row, xs] of crossings) {
    xs.sort((a, b) => a - b)
    for (let at = 0; at < xs.length; at += 2) fillRow(row, xs[at] as number, xs[at + 1] as number)
  }
}

function scanBand({ path, radius }: Band, frame: Frame, fillRow: FillRow): void {
  path.forEach((to, at) => {
    const from = path[at - 1] ?? to
    const beside = (point: Point, hand: number): Point =>
      stepFrom(point, bearing(from, to) + (hand * Math.PI) / 2, radius)
    scanCircle(to, radius, frame, fillRow)
    scanRings([[beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]], frame, fillRow)
  })
}

/** Shapes that have the same one of `kinds` need not be told apart, so their cells are shared. */
export function cutIntoCells(
  shapes: (Shape | Band)[],
  frame: Frame,
  kinds: (string | undefined)[] = [],
): Cells {
  const { width } = frame
  const index = new Uint32Array(width * frame.height)
  let count = 1
  const cutsOf = byValue<string, Map<number, number>>(Infinity, () => new Map())

  /** Moves the pixels it is given out of their cells, into one cell for each. A pixel moves to a new cell only once. */
  function cutter(kind?: string): FillRow {
    const inner = kind === undefined ? new Map<number, number>() : cutsOf(kind)
    const firstNew = count
    return (row, left, right) => {
      const end = row * width + firstPixelFrom(right, width)
      for (let pixel = row * width + firstPixelFrom(left, width); pixel < end;) {
        const from = index[pixel] as number
        let to = from >= firstNew ? from : inner.get(from)
        if (to === undefined) inner.set(from, (to = count++))
        while (pixel < end && index[pixel] === from) index[pixel++] = to
      }
    }
  }

  for (const [at, shape] of shapes.entries()) {
    if (shape.kind === 'circle') scanCircle(shape.center, shape.radius, frame, cutter(kinds[at]))
    else if (shape.kind === 'band') scanBand(shape, frame, cutter())
    else if (shape.kind === 'cells') scanRings(toPolygons(shape).flat(), frame, cutter(kinds[at]))
    else {
      const rings = shape.polygons.flat()
      // One ring of several may be a hole, so it is of no kind.
      for (const ring of rings) scanRings([ring], frame, cutter(rings.length === 1 ? kinds[at] : undefined))
    }
  }

  const samples = new Array<Point | undefined>(count).fill(undefined)
  for (let pixel = 0, last = -1; pixel < index.length; pixel++) {
    if (index[pixel] === last) continue
    last = index[pixel] as number
    samples[last] ??= fromPixel(frame, [(pixel % width) + SAMPLE, Math.floor(pixel / width) + SAMPLE])
  }
  return { index, samples }
}

/**
 * Cuts cells again wherever `kindAt` changes, which is asked once for each square of `block` pixels.
 * `tried` has, for each new cell, a point at which it was asked.
 */
export function cutByKind(
  cells: Cells,
  frame: Frame,
  block: number,
  kindAt: (at: Point) => unknown,
): Cells & { tried: Point[] } {
  const cut = {
    index: new Uint32Array(cells.index.length),
    samples: [] as Cells['samples'],
    tried: [] as Point[],
  }
  const byKind = new Map<unknown, number[]>()
  for (let top = 0; top < frame.height; top += block)
    for (let left = 0; left < frame.width; left += block) {
      const at = fromPixel(frame, [left + block / 2, top + block / 2])
      const kind = kindAt(at)
      const parts = byKind.get(kind) ?? []
      byKind.set(kind, parts)
      for (let row = top; row < Math.min(top + block, frame.height); row++)
        for (let column = left; column < Math.min(left + block, frame.width); column++) {
          const pixel = row * frame.width + column
          const whole = cells.index[pixel] as number
          if (parts[whole] === undefined) {
            parts[whole] = cut.samples.push(cells.samples[whole]) - 1
            cut.tried.push(at)
          }
          cut.index[pixel] = parts[whole]
        }
    }
  return cut
}
