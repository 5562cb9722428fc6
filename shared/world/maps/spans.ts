// A large map has thousands of shapes to scan before any of this is compiled, so the loops here are plain ones.
import type { Point } from '@shared/campaign'
import { bearing, stepFrom, type Ring } from '@shared/base/geometry'
import { toPixel, type Frame } from './frame'

/** Runs of a frame's pixels, which are counted row by row: the start of one, its end, the start of the next… */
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

export function spansOfCircle(center: Point, radius: number, frame: Frame): Spans {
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

/** What lies inside an odd number of the rings. In order, the pixels where edges cross rows start and end it. */
export function spansOfRings(rings: Ring[], frame: Frame): Spans {
  const crossings: number[] = []
  for (const ring of rings) {
    let from = toPixel(frame, ring.at(-1) as Point)
    for (const corner of ring) addCrossings(crossings, from, (from = toPixel(frame, corner)), frame)
  }
  return new Uint32Array(crossings).sort()
}

/** The spans of a band's pieces, which overlap. */
export function spansOfBand({ path, radius }: Band, frame: Frame): Spans[] {
  return path.flatMap((to, at) => {
    const from = path[at - 1] ?? to
    const beside = (point: Point, hand: number): Point =>
      stepFrom(point, bearing(from, to) + (hand * Math.PI) / 2, radius)
    const strip = [beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]
    return [spansOfCircle(to, radius, frame), spansOfRings([strip], frame)]
  })
}
