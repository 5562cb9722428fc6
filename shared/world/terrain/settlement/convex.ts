import { maxBy, meanBy } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import {
  bearing,
  between,
  contains,
  distance,
  signedArea,
  stepFrom,
  turn,
  type Ring,
} from '@shared/base/geometry'

// Every ring here is convex, or nearly, and runs anticlockwise.

export type Edge = [from: Point, to: Point]

export const within = (ring: Ring, at: Point): boolean =>
  ring.length > 2 && contains({ kind: 'polygon', polygons: [[ring]] }, at)
export const middleOf = (ring: Ring): Point => [meanBy(ring, ([x]) => x), meanBy(ring, ([, y]) => y)]
export const edgesOf = (ring: Ring): Edge[] =>
  ring.map((from, index) => [from, ring[(index + 1) % ring.length] as Point])
export const sameEdge = ([a, b]: Edge, [c, d]: Edge): boolean => (a === c && b === d) || (a === d && b === c)
export const stretchesOf = (line: Point[]): Edge[] => edgesOf(line).slice(0, -1)
export const longestEdge = (ring: Ring): Edge => maxBy(edgesOf(ring), (edge) => distance(...edge)) as Edge

/** The part of a ring that lies at least `gap` to the left of a line. */
export function leftOf(ring: Ring, [from, to]: Edge, gap = 0): Ring {
  const length = distance(from, to)
  const clearance = (point: Point): number => turn(from, to, point) / length - gap
  const kept: Ring = []
  for (const [a, b] of edgesOf(ring)) {
    const [here, next] = [clearance(a), clearance(b)]
    if (here >= 0) kept.push(a)
    if (here * next < 0) kept.push(between(a, b, here / (here - next)))
  }
  return kept
}

export const inset = (ring: Ring, gapAt: (edge: Edge) => number): Ring =>
  edgesOf(ring).reduce((rest, edge) => leftOf(rest, edge, gapAt(edge)), ring)

/** Cuts a ring across its longest side, again and again, into lots of about an area. */
export function lotsOf(ring: Ring, area: number, random: Random): Ring[] {
  if (ring.length < 3) return []
  if (signedArea(ring) < area * (0.7 + fraction(random))) return [ring]
  const edge = longestEdge(ring)
  const at = between(...edge, 0.36 + 0.28 * fraction(random))
  const across = stepFrom(at, bearing(...edge) + Math.PI / 2, 1)
  return [leftOf(ring, [at, across]), leftOf(ring, [across, at])].flatMap((half) =>
    lotsOf(half, area, random),
  )
}

export const rectangle = (middle: Point, angle: number, length: number, width: number): Ring =>
  (
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ] as const
  ).map(([ahead, aside]) =>
    stepFrom(stepFrom(middle, angle, (ahead * length) / 2), angle + Math.PI / 2, (aside * width) / 2),
  )
