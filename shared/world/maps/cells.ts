import type { Point, Shape } from '@shared/campaign'
import { contains, toPolygons } from '@shared/base/geometry'
import { byValue } from '@shared/base/memo'
import { fromPixel, type Frame } from './frame'
import { SAMPLE, spansOfBand, spansOfCircle, spansOfRings, type Band, type Spans } from './spans'

/**
 * A frame cut along every outline. All the pixels of a cell lie in the same zones, or in like ones, so one
 * reading at its sample colours them all, and a change of time needs no geometry.
 */
export interface Cells {
  /** The cell of each pixel, row by row. */
  index: Uint32Array
  /** One for each cell, but for those that later outlines swallowed whole. */
  samples: (Sample | undefined)[]
}

export interface Sample {
  at: Point
  /** The shapes that it lies in, or like ones, by their place in the list. */
  within: number[]
}

/** A frame being cut. Each cell but the first was cut out of another, by a shape. */
interface Cutting {
  index: Uint32Array
  cutFrom: number[]
  cutBy: number[]
}

/** One ring of several may be a hole, or overlap another. */
const hasSeveralRings = (shape: Shape | Band): shape is Extract<Shape, { kind: 'polygon' }> =>
  shape.kind === 'polygon' && (shape.polygons.length > 1 || shape.polygons[0]?.length !== 1)

/** Moves pixels out of their cells, each into the one that `inner` gives. A pixel moves to a new cell only once. */
function cut({ index, cutFrom, cutBy }: Cutting, shape: number, pieces: Spans[], inner: Map<number, number>): void {
  const firstNew = cutFrom.length
  for (const spans of pieces)
    for (let span = 0; span < spans.length; span += 2)
      for (let pixel = spans[span] as number, end = spans[span + 1] as number; pixel < end; ) {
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

/** The first pixel of each cell, or −1 if it has none left. */
function firstPixels({ index, cutFrom }: Cutting): Int32Array {
  const first = new Int32Array(cutFrom.length).fill(-1)
  for (let pixel = index.length - 1; pixel >= 0; pixel--) first[index[pixel] as number] = pixel
  return first
}

/** Shapes that have the same one of `kinds` need not be told apart, so their cells are shared. */
export function cutIntoCells(
  shapes: (Shape | Band)[],
  frame: Frame,
  kinds: (string | undefined)[] = [],
): Cells {
  const { width, height } = frame
  const cutting: Cutting = { index: new Uint32Array(width * height), cutFrom: [0], cutBy: [0] }
  const cutsOf = byValue<string, Map<number, number>>(Infinity, () => new Map())
  shapes.forEach((shape, at) => {
    const kind = kinds[at]
    if (!hasSeveralRings(shape)) cut(cutting, at, spansOf(shape, frame), kind ? cutsOf(kind) : new Map())
    else for (const ring of shape.polygons.flat()) cut(cutting, at, [spansOfRings([ring], frame)], new Map())
  })

  function sampleOf(pixel: number, cell: number): Sample | undefined {
    if (pixel < 0) return undefined
    const at = fromPixel(frame, [(pixel % width) + SAMPLE, Math.floor(pixel / width) + SAMPLE])
    const within: number[] = []
    for (let part = cell; part > 0; part = cutting.cutFrom[part] as number) {
      const by = cutting.cutBy[part] as number
      const shape = shapes[by] as Shape | Band
      if (!hasSeveralRings(shape) || (by !== within.at(-1) && contains(shape, at))) within.push(by)
    }
    return { at, within: within.reverse() }
  }
  return { index: cutting.index, samples: Array.from(firstPixels(cutting), sampleOf) }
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
            parts[whole] = again.samples.push(cells.samples[whole]) - 1
            again.tried.push(at)
          }
          again.index[pixel] = parts[whole]
        }
    }
  return again
}
