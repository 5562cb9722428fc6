import { range } from 'es-toolkit'
import type { Point } from './schema'
import { distance, distanceToEdge } from './shapes'

/** A bend is cut into straight pieces that stray from it by about this share of the whole line's length. */
const STRAY = 1e-4

export const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
]

export const bearing = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0])

/** From one bearing to another by the shorter way, from -π to π. */
export const bend = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from))

export const stepFrom = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
]

export const distanceToPath = (point: Point, path: readonly Point[]): number =>
  path.reduce((least, to, at) => Math.min(least, distanceToEdge(point, path[at - 1] ?? to, to)), Infinity)

/** A curve through every point of a path. A turn of a right angle or more stays sharp, as a street corner should. */
export function curveThrough(points: readonly Point[]): Point[] {
  const path = points.filter((point, at) => at === 0 || distance(point, points[at - 1] as Point) > 0)
  const corners = path.map((point, at) => {
    const [before, after] = [path[at - 1], path[at + 1]]
    if (!before || !after) return { half: 0, reach: 0 }
    const turned = bend(bearing(before, point), bearing(point, after))
    const shorter = Math.min(distance(before, point), distance(point, after))
    const reach = (shorter / 3) * Math.min(1, 4 * Math.cos(turned))
    return reach > shorter * 1e-6 ? { half: turned / 2, reach } : { half: 0, reach: 0 }
  })
  const tolerance = STRAY * ruled(path).length
  return path.flatMap((to, at) => {
    const [from, start, end] = [path[at - 1], corners[at - 1], corners[at]]
    if (!from || !start || !end) return [to]
    const heading = bearing(from, to)
    const out = stepFrom(from, heading - start.half, start.reach)
    const back = stepFrom(to, heading + end.half, -end.reach)
    const bulge = (distance(from, to) * (Math.abs(start.half) + Math.abs(end.half))) / 8
    const pieces = 1 + Math.round(Math.sqrt(bulge / tolerance))
    const inner = range(1, pieces).map((piece) => {
      const share = piece / pieces
      const middle = between(out, back, share)
      const first = between(between(from, out, share), middle, share)
      return between(first, between(middle, between(back, to, share), share), share)
    })
    return [...inner, to]
  })
}

/** A path that can be followed by distance. */
export interface Ruled {
  length: number
  /** How far along each point of the path lies. */
  distances: number[]
  /** Beyond either end it carries straight on. A path of one point runs level. */
  at(along: number): Point
}

export function ruled(path: readonly Point[]): Ruled {
  let length = 0
  const distances = path.map((point, at) => (length += distance(path[at - 1] ?? point, point)))
  return {
    length,
    distances,
    at(along) {
      let [low, high] = [0, path.length - 1]
      while (high - low > 1) {
        const middle = (low + high) >> 1
        if ((distances[middle] as number) <= along) low = middle
        else high = middle
      }
      const from = path[low] as Point
      return stepFrom(from, bearing(from, path[high] as Point), along - (distances[low] as number))
    },
  }
}
