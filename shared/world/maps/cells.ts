import type { Point, Shape } from '@shared/campaign'
import { fromPixel, type Frame } from './frame'
import { SAMPLE, spansOf, type Band, type Spans } from './spans'

/**
 * A frame cut along every outline. All the pixels of a cell lie in the same zones, or in like ones, so one
 * reading at its sample colours them all, and a change of time needs no geometry.
 */
export interface Cells {
  /** The cell of each pixel, row by row. */
  index: Uint32Array
  samples: Sample[]
}

interface Sample {
  at: Point
  /** The shapes that it lies in, or others that do the same, by their place in the list. */
  within: number[]
}

/** Numbers what shapes do together: given a number so far and one more shape, the number for them all. None is 0. */
type EffectOf = (effect: number, shape: number) => number

/** Gives the pixels of some spans new numbers. `next` is asked once for each number that is met. */
function renumber(index: Uint32Array, spans: Spans, next: (old: number, pixel: number) => number): void {
  const known = new Map<number, number>()
  for (let span = 0; span < spans.length; span += 2)
    for (let pixel = spans[span] as number, end = spans[span + 1] as number; pixel < end;) {
      const from = index[pixel] as number
      let to = known.get(from)
      if (to === undefined) known.set(from, (to = next(from, pixel)))
      while (pixel < end && index[pixel] === from) index[pixel++] = to
    }
}

/** Pixels share a cell if their shapes have the same effect. Without `effectOf`, only the same shapes do. */
export function cutIntoCells(shapes: (Shape | Band)[], frame: Frame, effectOf?: EffectOf): Cells {
  const { width, height } = frame
  const index = new Uint32Array(width * height)
  // How each effect first came about: by which shape, on top of which effect.
  const [under, by] = [[0], [0]]
  shapes.forEach((shape, at) =>
    renumber(index, spansOf(shape, frame), (from) => {
      const effect = effectOf?.(from, at) ?? under.length
      under[effect] ??= from
      by[effect] ??= at
      return effect
    }),
  )

  const samples: Sample[] = []
  renumber(index, [0, index.length], (effect, pixel) => {
    const at = fromPixel(frame, [(pixel % width) + SAMPLE, Math.floor(pixel / width) + SAMPLE])
    const within: number[] = []
    for (let each = effect; each > 0; each = under[each] as number) within.push(by[each] as number)
    return samples.push({ at, within: within.reverse() }) - 1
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
