// A large map has thousands of shapes to scan before any of this is compiled, so the loops here are plain ones.
import type { Point, Shape } from '@shared/campaign'
import { bearing, stepFrom, toPolygons, type Ring } from '@shared/base/geometry'
import { toPixel, type Frame } from './frame'

/** Runs of a frame's pixels, which are counted row by row: the start of one, its end, the start of the next… None overlap. */
export type Spans = number[] | Uint32Array

/** All the ground within `radius` of a path. */
export interface Band {
  kind: 'band'
  path: Point[]
  radius: number
}

/** A pixel is sampled just off its centre, which would often lie exactly on an edge drawn at round coordinates. */
export const SAMPLE = 0.500318

const firstPixelFrom = (edge: number, limit: number): number =>
  Math.min(Math.max(Math.ceil(edge - SAMPLE), 0), limit)

function spansOfCircle(center: Point, radius: number, frame: Frame): Spans {
  const { width, height } = frame
  const [x, y] = toPixel(frame, center)
  const [right, top] = toPixel(frame, [center[0] + radius, center[1] + radius])
  const spans: number[] = []
  for (let row = firstPixelFrom(top, height), end = firstPixelFrom(2 * y - top, height); row < end; row++) {
    const half = (right - x) * Math.sqrt(Math.max(0, 1 - ((row + SAMPLE - y) / (y - top)) ** 2))
    spans.push(row * width + firstPixelFrom(x - half, width), row * width + firstPixelFrom(x + half, width))
  }
  return spans
}

function addCrossings(crossings: number[], from: Point, to: Point, { width, height }: Frame): void {
  const slope = (from[0] - to[0]) / (from[1] - to[1])
  const end = firstPixelFrom(Math.max(from[1], to[1]), height)
  for (let row = firstPixelFrom(Math.min(from[1], to[1]), height); row < end; row++)
    crossings.push(row * width + firstPixelFrom(to[0] + (row + SAMPLE - to[1]) * slope, width))
}

/** In order, the pixels where a ring's edges cross the rows start and end what is inside it. */
function spansOfRing(ring: Ring, frame: Frame): Spans {
  const crossings: number[] = []
  let from = toPixel(frame, ring.at(-1) as Point)
  for (const corner of ring) {
    const to = toPixel(frame, corner)
    addCrossings(crossings, from, to, frame)
    from = to
  }
  return new Uint32Array(crossings).sort()
}

/** What lies in any of the parts, and in none of the holes. */
function combined(parts: Spans[], holes: Spans[] = []): Spans {
  if (parts.length === 1 && holes.length === 0) return parts[0] as Spans
  // By how much the cover changes at each pixel. One hole outweighs every part.
  const changes = new Map<number, number>()
  const add = (spans: Spans, weight: number): void =>
    spans.forEach((pixel, at) => changes.set(pixel, (changes.get(pixel) ?? 0) + (at % 2 ? -weight : weight)))
  for (const spans of parts) add(spans, 1)
  for (const spans of holes) add(spans, -parts.length)
  let cover = 0
  return Uint32Array.from(changes.keys())
    .sort()
    .filter((pixel) => {
      const wasCovered = cover > 0
      cover += changes.get(pixel) as number
      return cover > 0 !== wasCovered
    })
}

function spansOfBand({ path, radius }: Band, frame: Frame): Spans {
  const pieces = path.flatMap((to, at) => {
    const from = path[at - 1] ?? to
    const beside = (point: Point, hand: number): Point =>
      stepFrom(point, bearing(from, to) + (hand * Math.PI) / 2, radius)
    const strip = [beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]
    return [spansOfCircle(to, radius, frame), spansOfRing(strip, frame)]
  })
  return combined(pieces)
}

/** The pixels of a frame that lie in a shape. */
export function spansOf(shape: Shape | Band, frame: Frame): Spans {
  if (shape.kind === 'band') return spansOfBand(shape, frame)
  if (shape.kind === 'circle') return spansOfCircle(shape.center, shape.radius, frame)
  return combined(
    toPolygons(shape).map((rings) => {
      const spans = rings.map((ring) => spansOfRing(ring, frame))
      return combined(spans.slice(0, 1), spans.slice(1))
    }),
  )
}
