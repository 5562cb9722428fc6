import type { Point, Shape } from '@shared/campaign'
import { contains, toPolygons } from '@shared/base/geometry'
import { fromPixel, type Frame } from './frame'
import { SAMPLE, spansOfBand, spansOfCircle, spansOfRings, type Band, type Spans } from './spans'

/**
 * A frame cut along every outline. All the pixels of a cell lie in the same zones, or in like ones, so one
 * reading at its sample colours them all, and a change of time needs no geometry.
 */
export interface Cells {
  /** The cell of each pixel, row by row. */
  index: Uint32Array
  samples: Sample[]
}

export interface Sample {
  at: Point
  /** The shapes that it lies in, by their place in the list. */
  within: number[]
}

/** A frame being cut. Each part but the first was cut out of another, by a shape. */
interface Cutting {
  index: Uint32Array
  cutFrom: number[]
  cutBy: number[]
}

/** One ring of several may be a hole, or overlap another. */
const hasSeveralRings = (shape: Shape | Band): shape is Extract<Shape, { kind: 'polygon' }> =>
  shape.kind === 'polygon' && (shape.polygons.length > 1 || shape.polygons[0]?.length !== 1)

/** Moves pixels out of their parts, into a new one for each. A pixel moves only once, though spans may overlap. */
function cut({ index, cutFrom, cutBy }: Cutting, shape: number, pieces: Spans[]): void {
  const firstNew = cutFrom.length
  const inner = new Map<number, number>()
  for (const spans of pieces)
    for (let span = 0; span < spans.length; span += 2)
      for (let pixel = spans[span] as number, end = spans[span + 1] as number; pixel < end;) {
        const from = index[pixel] as number
        let to = from >= firstNew ? from : inner.get(from)
        if (to === undefined) {
          inner.set(from, (to = cutFrom.length))
          cutFrom.push(from)
          cutBy.push(shape)
        }
        while (pixel < end && index[pixel] === from) index[pixel++] = to
      }
}

function spansOf(shape: Shape | Band, frame: Frame): Spans[] {
  if (shape.kind === 'band') return spansOfBand(shape, frame)
  if (shape.kind === 'circle') return [spansOfCircle(shape.center, shape.radius, frame)]
  return toPolygons(shape).map((rings) => spansOfRings(rings, frame))
}

/** Gives each pixel the cell of its part. `cellOf` is asked once for each part, with its first pixel. */
function renumber({ index, cutFrom }: Cutting, cellOf: (part: number, pixel: number) => number): Uint32Array {
  const cells = new Int32Array(cutFrom.length).fill(-1)
  for (let pixel = 0; pixel < index.length; pixel++) {
    const part = index[pixel] as number
    if (cells[part] === -1) cells[part] = cellOf(part, pixel)
    index[pixel] = cells[part] as number
  }
  return index
}

/** Parts whose shapes have the same `effectOf` need not be told apart, so they share a cell. */
export function cutIntoCells(
  shapes: (Shape | Band)[],
  frame: Frame,
  effectOf: (within: number[]) => string = String,
): Cells {
  const { width, height } = frame
  const cutting: Cutting = { index: new Uint32Array(width * height), cutFrom: [0], cutBy: [0] }
  shapes.forEach((shape, at) => {
    if (!hasSeveralRings(shape)) cut(cutting, at, spansOf(shape, frame))
    else for (const ring of shape.polygons.flat()) cut(cutting, at, [spansOfRings([ring], frame)])
  })

  function sampleOf(part: number, pixel: number): Sample {
    const at = fromPixel(frame, [(pixel % width) + SAMPLE, Math.floor(pixel / width) + SAMPLE])
    const within: number[] = []
    for (let each = part; each > 0; each = cutting.cutFrom[each] as number) {
      const by = cutting.cutBy[each] as number
      const shape = shapes[by] as Shape | Band
      if (!hasSeveralRings(shape) || (by !== within.at(-1) && contains(shape, at))) within.push(by)
    }
    return { at, within: within.reverse() }
  }

  const samples: Sample[] = []
  const cellWith = new Map<string, number>()
  const index = renumber(cutting, (part, pixel) => {
    const sample = sampleOf(part, pixel)
    const effect = effectOf(sample.within)
    if (!cellWith.has(effect)) cellWith.set(effect, samples.push(sample) - 1)
    return cellWith.get(effect) as number
  })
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
  const again = {
    index: new Uint32Array(cells.index.length),
    samples: [] as Sample[],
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
            parts[whole] = again.samples.push(cells.samples[whole] as Sample) - 1
            again.tried.push(at)
          }
          again.index[pixel] = parts[whole]
        }
    }
  return again
}
