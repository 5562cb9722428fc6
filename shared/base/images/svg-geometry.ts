import { chunk, clamp, sumBy, windowed } from 'es-toolkit'
import { between, distance } from '@shared/base/geometry'
import type { Attributes } from './svg-tree'

// A length or transform that cannot be followed becomes NaN, which lies beyond no edge.

export type Point = [x: number, y: number]
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number]

export const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0]
export const ANYWHERE: Matrix = [NaN, NaN, NaN, NaN, NaN, NaN]

const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi
/** How many numbers each command of a path takes. */
const STEP_LENGTHS: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 }

export const numbersIn = (text = ''): number[] => (text.match(NUMBER) ?? []).map(Number)
/** NaN for a length in other units than the drawing's own. */
export const lengthOf = (text = '0'): number => Number(text.trim().split(/[\s,]/)[0]?.replace(/px$/, ''))

export const moved = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [
  a * x + c * y + e,
  b * x + d * y + f,
]

function product(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0]
  return [...moved(turn, [a, b]), ...moved(turn, [c, d]), ...moved(outer, [e, f])]
}

function matrixOf(kind: string, numbers: number[]): Matrix {
  const [first = 0, second, y = 0] = numbers
  if (kind === 'matrix' && numbers.length === 6) return numbers as Matrix
  if (kind === 'translate') return [1, 0, 0, 1, first, second ?? 0]
  if (kind === 'scale') return [first, 0, 0, second ?? first, 0, 0]
  if (kind === 'skewX') return [1, 0, Math.tan((first * Math.PI) / 180), 1, 0, 0]
  if (kind === 'skewY') return [1, Math.tan((first * Math.PI) / 180), 0, 1, 0, 0]
  if (kind !== 'rotate') return ANYWHERE
  const [cos, sin, x] = [Math.cos((first * Math.PI) / 180), Math.sin((first * Math.PI) / 180), second ?? 0]
  return product([cos, sin, -sin, cos, x, y], [1, 0, 0, 1, -x, -y])
}

export const transformed = (matrix: Matrix, transform = ''): Matrix =>
  transform
    .split(')')
    .slice(0, -1)
    .map((step) => step.replaceAll(',', ' ').split('('))
    .reduce(
      (outer, [kind = '', numbers]) => product(outer, matrixOf(kind.trim(), numbersIn(numbers))),
      matrix,
    )

export const box = (x: number, y: number, width: number, height: number): Point[] =>
  [x, x + width].flatMap((across) => [y, y + height].map((down): Point => [across, down]))

/** Undefined for a path whose numbers do not fit its commands. */
function pathHull(path = ''): Point[] | undefined {
  const points: Point[] = []
  let pen: Point = [0, 0]
  let start = pen
  for (const [, letter = '', rest] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter.toLowerCase()
    if (command === 'z') pen = start
    const [numbers, length = 1] = [numbersIn(rest), STEP_LENGTHS[command]]
    if (numbers.length % length !== 0) return undefined
    for (const [index, step] of chunk(numbers, length).entries()) {
      const [left, top] = letter === command ? pen : [0, 0]
      const [first = 0, second = 0] = step
      const from = pen
      for (const [x = 0, y = 0] of chunk(command === 'a' ? step.slice(5) : step, 2)) {
        pen = command === 'h' ? [left + x, pen[1]] : command === 'v' ? [pen[0], top + x] : [left + x, top + y]
        points.push(pen)
      }
      if (command === 'm' && index === 0) start = pen
      if (command !== 'a') continue
      const reach = Math.max(2 * first, 2 * second, Math.hypot(pen[0] - from[0], pen[1] - from[1]))
      points.push(...box(pen[0] - reach, pen[1] - reach, 2 * reach, 2 * reach))
    }
  }
  return points
}

/** Points that enclose a shape. Undefined for any other element. */
export function hullOf(name: string, attributes: Attributes): Point[] | undefined {
  const at = (key: string): number => lengthOf(attributes[key])
  if (name === 'path') return pathHull(attributes.d)
  if (name === 'polygon' || name === 'polyline') return pathHull(`M${attributes.points}`)
  if (name === 'line') return box(at('x1'), at('y1'), at('x2') - at('x1'), at('y2') - at('y1'))
  if (name === 'rect' || name === 'image' || name === 'svg')
    return box(at('x'), at('y'), at('width') || NaN, at('height') || NaN)
  if (name !== 'circle' && name !== 'ellipse') return undefined
  const radius = Math.max(at('r'), at('rx'), at('ry'))
  return box(at('cx') - radius, at('cy') - radius, 2 * radius, 2 * radius)
}

/** Left, top, right and bottom. */
export type Edges = [number, number, number, number]

export const edgesOf = (points: Point[], margin = 0): Edges =>
  points.reduce<Edges>(
    ([left, top, right, bottom], [x, y]) => [
      Math.min(left, x - margin),
      Math.min(top, y - margin),
      Math.max(right, x + margin),
      Math.max(bottom, y + margin),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  )

/** The corners of the upright box around some points. */
export function around(points: Point[], margin = 0): Point[] {
  const [left, top, right, bottom] = edgesOf(points, margin)
  return points.length > 0 ? box(left, top, right - left, bottom - top) : []
}

export const lengthAlong = (line: Point[]): number =>
  sumBy(windowed(line, 2), ([from, to]) => distance(from as Point, to as Point))

/** The points of a line from one share of its length to another. */
export function stretchOf(line: Point[], from: number, to: number): Point[] {
  const whole = lengthAlong(line)
  let gone = 0
  return (windowed(line, 2) as [Point, Point][]).flatMap(([a, b]) => {
    const [start, length] = [gone, distance(a, b) / whole]
    gone += length
    if (length === 0 || gone < from || start > to) return []
    return [from, to].map((share) => between(a, b, clamp((share - start) / length, 0, 1)))
  })
}
