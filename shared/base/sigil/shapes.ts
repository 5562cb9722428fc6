import { range, sumBy } from 'es-toolkit'

export type Dot = [x: number, y: number]

/** A closed outline that curves past its dots. A dot that is given twice is a corner. */
export type Shape = Dot[]

export const corner = (x: number, y: number): Shape => [
  [x, y],
  [x, y],
]

export const stretched = (shape: Shape, across: number): Shape => shape.map(([x, y]) => [x * across, y])

const flipped = (shape: Shape): Shape => stretched(shape, -1)

/** Shapes on the right, with their twins on the left. */
export const paired = (...shapes: Shape[]): Shape[] => [...shapes, ...shapes.map(flipped)]

/** A whole outline from its right half, which runs from top to bottom. */
export const mirrored = (half: Shape): Shape => [...half, ...flipped(half).reverse()]

/** Scaled, turned clockwise by `angle` radians, and then moved. */
export function placed(shape: Shape, [left, top]: Dot, scale = 1, angle = 0): Shape {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale]
  return shape.map(([x, y]) => [left + x * cos - y * sin, top + x * sin + y * cos])
}

export const disc = (centre: Dot, radius: number, dots = 8): Shape =>
  range(dots).flatMap((index) =>
    placed([[0, radius / Math.cos(Math.PI / dots)]], centre, 1, (2 * Math.PI * index) / dots),
  )

export const lozenge = (centre: Dot, width: number, height: number): Shape =>
  placed(mirrored([[0, -height], ...corner(width, 0), [0, height]]), centre)

/** A drop that points up, about 2 high. */
export const DROP = mirrored([
  [0, -1.2],
  [0.25, -0.5],
  [0.75, 0.3],
  [0.35, 0.9],
])

/** How broad a pen stroke is along its length, from 0 to 1. */
const NIBS = {
  horn: (along: number) => (1 - along) ** 0.75,
  leaf: (along: number) => Math.sin(Math.PI * along) ** 0.9,
}

export interface Stroke {
  from: Dot
  /** In radians, clockwise from straight up. */
  heading: number
  length: number
  width: number
  /** How far it turns, mostly near its tip. */
  curl?: number
  /** How far it swings to one side and back. */
  wave?: number
  nib?: keyof typeof NIBS
}

const STEPS = 10

/** The middle line of a stroke, with its heading at each step. */
export function spineOf({
  from,
  heading,
  length,
  curl = 0,
  wave = 0,
}: Stroke): { at: Dot; heading: number }[] {
  let [x, y] = from
  return range(STEPS + 1).map((step) => {
    const along = step / STEPS
    const now = heading + curl * along ** 1.5 + wave * Math.sin(2 * Math.PI * along)
    const at: Dot = [x, y]
    x += (Math.sin(now) * length) / STEPS
    y -= (Math.cos(now) * length) / STEPS
    return { at, heading: now }
  })
}

/** A stroke of a pen, which swells and tapers. */
export function drawn(stroke: Stroke): Shape {
  const side = (sign: number): Shape =>
    spineOf(stroke).flatMap(({ at, heading }, step) =>
      placed([[(sign * stroke.width * NIBS[stroke.nib ?? 'horn'](step / STEPS)) / 2, 0]], at, 1, heading),
    )
  return [...side(1), ...side(-1).reverse()]
}

const nextIn = (shape: Shape, index: number): Dot => shape[(index + 1) % shape.length] as Dot

const isClockwise = (shape: Shape): boolean =>
  sumBy(
    [...shape.entries()],
    ([index, [x, y]]) => x * nextIn(shape, index)[1] - y * nextIn(shape, index)[0],
  ) > 0

/** The side of the square that a sigil's paths lie in. They keep within its circle. */
export const SIGIL_SIDE = 2000

/** An even number, so that the points halfway between dots are whole, and relative steps add up exactly. */
const inSquare = (value: number): number => 2 * Math.round(((value + 100) * SIGIL_SIDE) / 400)

function outline(shape: Shape, clockwise: boolean): string {
  const dots = (isClockwise(shape) === clockwise ? shape : shape.toReversed()).map(([x, y]): Dot => [
    inSquare(x),
    inSquare(y),
  ])
  const steps = dots.map(([x, y], index) => {
    const [toX, toY] = nextIn(dots, index + 1)
    return `${(toX - x) / 2} ${(toY - y) / 2}`
  })
  const [[x, y], [nextX, nextY]] = dots as [Dot, Dot]
  return `M${(x + nextX) / 2} ${(y + nextY) / 2}q${(nextX - x) / 2} ${(nextY - y) / 2} ${steps.join('t')}z`
}

/** SVG path data for shapes that lie within 100 of the origin. Holes wind the other way. */
export const pathOf = (solids: Shape[], holes: Shape[] = []): string =>
  [...solids.map((shape) => outline(shape, true)), ...holes.map((shape) => outline(shape, false))].join('')
