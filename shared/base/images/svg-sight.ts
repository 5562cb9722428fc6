import { chunk } from 'es-toolkit'

type Attributes = Record<string, string>
type Point = [x: number, y: number]
type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number]

/** How an element and its contents come to be drawn. */
export interface Sight {
  /** From its coordinates to the page's, where it is drawn in place. */
  place: Matrix | 'anywhere' | 'nowhere'
  /** Where its words start. */
  pen: Point
  filled: boolean
  stroked: boolean
}

const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0]
export const IN_SIGHT: Sight = { place: UNMOVED, pen: [0, 0], filled: true, stroked: false }

/** A stroke or a blur may reach the page from this far outside, as a share of it. */
const REACH = 0.02
const DRAWN_ON_DEMAND = new Set(['defs', 'symbol', 'pattern', 'clipPath', 'mask', 'marker'])
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi
/** How many numbers each command of a path takes. */
const STEP_LENGTHS: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 }

const numbersIn = (text = ''): number[] => (text.match(NUMBER) ?? []).map(Number)
/** NaN for a length in other units than the drawing's own. */
const lengthOf = (text = '0'): number => Number(text.trim().split(/[\s,]/)[0]?.replace(/px$/, ''))

const moved = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [a * x + c * y + e, b * x + d * y + f]

function product(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0]
  return [...moved(turn, [a, b]), ...moved(turn, [c, d]), ...moved(outer, [e, f])]
}

function matrixOf(kind: string, numbers: number[]): Matrix {
  const [first = 0, second, y = 0] = numbers
  if (kind === 'matrix' && numbers.length === 6) return numbers as Matrix
  if (kind === 'translate') return [1, 0, 0, 1, first, second ?? 0]
  if (kind === 'scale') return [first, 0, 0, second ?? first, 0, 0]
  if (kind !== 'rotate') return [NaN, NaN, NaN, NaN, NaN, NaN]
  const [cos, sin, x] = [Math.cos((first * Math.PI) / 180), Math.sin((first * Math.PI) / 180), second ?? 0]
  return product([cos, sin, -sin, cos, x, y], [1, 0, 0, 1, -x, -y])
}

const transformed = (matrix: Matrix, transform = ''): Matrix =>
  transform
    .split(')')
    .slice(0, -1)
    .map((step) => step.replaceAll(',', ' ').split('('))
    .reduce(
      (outer, [kind = '', numbers]) => product(outer, matrixOf(kind.trim(), numbersIn(numbers))),
      matrix,
    )

const box = (x: number, y: number, width: number, height: number): Point[] =>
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
function hullOf(name: string, attributes: Attributes): Point[] | undefined {
  const at = (key: string): number => lengthOf(attributes[key])
  if (name === 'path') return pathHull(attributes.d)
  if (name === 'polygon' || name === 'polyline') return pathHull(`M${attributes.points}`)
  if (name === 'line') return box(at('x1'), at('y1'), at('x2') - at('x1'), at('y2') - at('y1'))
  if (name === 'rect' || name === 'image')
    return box(at('x'), at('y'), at('width') || NaN, at('height') || NaN)
  if (name !== 'circle' && name !== 'ellipse') return undefined
  const radius = Math.max(at('r'), at('rx'), at('ry'))
  return box(at('cx') - radius, at('cy') - radius, 2 * radius, 2 * radius)
}

function propertyOf(attributes: Attributes, name: string): string | undefined {
  const declarations = attributes.style?.split(';').map((each) => each.split(':').map((part) => part.trim()))
  return declarations?.findLast(([key]) => key === name)?.[1] ?? attributes[name]
}

function paints(attributes: Attributes, paint: 'fill' | 'stroke', inherited: boolean): boolean {
  const colour = propertyOf(attributes, paint)
  if (parseFloat(propertyOf(attributes, `${paint}-opacity`) ?? '') === 0) return false
  return colour === undefined ? inherited : colour !== 'none' && colour !== 'transparent'
}

/**
 * Tells what of a drawing cannot be seen: all that lies beyond its page, is never used, or is written in no ink.
 * A length or transform that it cannot follow becomes NaN, which lies beyond no edge.
 */
export class Page {
  readonly #used: Set<string | undefined>
  readonly #styled: { ink: boolean; place: boolean }
  #box?: number[]

  constructor(source: string, css: string) {
    const addresses = source.matchAll(/(?:href\s*=\s*["']|url\(\s*(?:["']|&quot;)?)#([^\s"'&)]+)/g)
    this.#used = new Set([...addresses].map(([, id]) => id))
    this.#styled = { ink: /fill|stroke/.test(css), place: /[{;]transform/.test(css) }
  }

  /** The first element entered is the drawing's root. */
  enter(name: string, attributes: Attributes, outer: Sight): Sight {
    const { x, y, viewBox, width = '100%', height = '100%' } = attributes
    const isRoot = !this.#box
    if (isRoot) this.#box = viewBox ? numbersIn(viewBox) : [0, 0, lengthOf(width), lengthOf(height)]
    const isUsed = this.#used.has(attributes.id)
    return {
      place: isUsed ? 'anywhere' : isRoot ? outer.place : this.#placeOf(name, attributes, outer),
      pen: [x ? lengthOf(x) : outer.pen[0], y ? lengthOf(y) : outer.pen[1]],
      filled: paints(attributes, 'fill', outer.filled),
      stroked: paints(attributes, 'stroke', outer.stroked),
    }
  }

  #placeOf(name: string, attributes: Attributes, { place }: Sight): Sight['place'] {
    if (DRAWN_ON_DEMAND.has(name)) return 'nowhere'
    if (typeof place === 'string') return place
    const isRestyled = this.#styled.place || propertyOf(attributes, 'transform') !== attributes.transform
    if (isRestyled || name === 'svg' || name === 'textPath' || 'transform-origin' in attributes)
      return 'anywhere'
    return transformed(place, attributes.transform)
  }

  #shows(points: Point[], { place }: Sight): boolean {
    if (typeof place === 'string') return place === 'anywhere'
    const [left = NaN, top = NaN, width = NaN, height = NaN] = this.#box ?? []
    const onPage = points.map((point) => moved(place, point))
    const isBeyond = (shares: number[]): boolean =>
      shares.every((share) => share < -REACH) || shares.every((share) => share > 1 + REACH)
    return (
      !isBeyond(onPage.map(([x]) => (x - left) / width)) &&
      !isBeyond(onPage.map(([, y]) => (y - top) / height))
    )
  }

  showsElement(name: string, attributes: Attributes, sight: Sight): boolean {
    const hull = hullOf(name, attributes)
    return !hull || this.#shows(hull, sight)
  }

  showsWords(sight: Sight): boolean {
    const isInked = sight.filled || sight.stroked || this.#styled.ink || sight.place === 'anywhere'
    return isInked && this.#shows([sight.pen], sight)
  }
}
