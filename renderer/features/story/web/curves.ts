import { range } from 'es-toolkit'
import { distance, type Bounds } from '@shared/base/geometry'
import { groupBy } from '@shared/base/group-by'
import type { Point } from '@shared/campaign'
import type { WebEdge, WebNode } from './web'

/** A node's portrait, and the ring of clear space round it. */
export const NODE_RADIUS = 27
/** Text is estimated rather than measured, so that the layout is the same on every computer. */
const NAME = { letter: 7.2, line: 17, widest: 124 }
const LABEL = { letter: 6.4, line: 18, widest: 140 }
const LANE = 30
const SAMPLES = 48

/** Where each node is, by its address. */
export type Places = ReadonlyMap<string, Point>

export const placeIn = (places: Places, { address }: { address: string }): Point =>
  places.get(address) ?? [0, 0]

/** Where a name lies, under the portrait at `[x, y]`. */
export function nameBox(name: string, [x, y]: Point): Bounds {
  const length = name.length * NAME.letter
  const half = Math.min(length, NAME.widest) / 2
  return [x - half, y, x + half, y + NODE_RADIUS + NAME.line * (length > NAME.widest ? 2 : 1) + 2]
}

export const labelWidth = (label: string): number => Math.min(label.length * LABEL.letter, LABEL.widest) + 8

export function labelBox(label: string, [x, y]: Point): Bounds {
  const half = labelWidth(label) / 2
  return [x - half, y - LABEL.line / 2, x + half, y + LABEL.line / 2]
}

/** How many lanes each tie bows to its own left, so that ties between the same two nodes lie apart. */
export function lanesOf(ties: readonly WebEdge[]): Map<WebEdge, number> {
  const pairs = groupBy(ties, ({ from, to }) => [from.address, to.address].sort().join(' '))
  return new Map(
    [...pairs.values()].flatMap((pair) =>
      pair.map((tie, index) => {
        const lane = index - (pair.length - 1) / 2
        return [tie, tie.from.address < tie.to.address ? lane : -lane]
      }),
    ),
  )
}

interface End {
  name: string
  at: Point
}

interface Curve {
  /** SVG paths. */
  line: string
  arrowhead: string
  middle: Point
}

function covers({ name, at }: End, [x, y]: Point): boolean {
  const [left, top, right, bottom] = nameBox(name, at)
  return (
    distance(at, [x, y]) < NODE_RADIUS || (x > left && x < right && y > top + NODE_RADIUS / 2 && y < bottom)
  )
}

/** A tie's line, which stops short of both portraits and both names. */
export function curveOf(places: Places, tie: Pick<WebEdge, 'from' | 'to'>, lane: number): Curve {
  const endAt = (node: WebNode): End => ({ name: node.name, at: placeIn(places, node) })
  const [from, to] = [endAt(tie.from), endAt(tie.to)]
  const [[x, y], length] = [from.at, distance(from.at, to.at) || 1]
  const [dx, dy] = [to.at[0] - x, to.at[1] - y]
  // Labels are wide, so upright lanes need more room than level ones.
  const bow = (lane * LANE * (1 + (1.6 * Math.abs(dy)) / length)) / length
  /** With one share twice, a point on the curve. With two, the control point of the stretch between them. */
  const along = (s: number, t = s): Point => {
    const [ahead, aside] = [(s + t) / 2, 2 * bow * (s + t - 2 * s * t)]
    return [x + dx * ahead + dy * aside, y + dy * ahead - dx * aside]
  }
  const clear = range(SAMPLES + 1)
    .map((step) => step / SAMPLES)
    .filter((share) => !covers(from, along(share)) && !covers(to, along(share)))
  const [start, end] = [clear[0] ?? 0.5, clear.at(-1) ?? 0.5]
  const [control, tip, before] = [along(start, end), along(end), along(end - 0.01)]
  const heading = Math.atan2(tip[1] - before[1], tip[0] - before[0])
  const barb = (turn: number): Point => [
    tip[0] - 8 * Math.cos(heading + turn),
    tip[1] - 8 * Math.sin(heading + turn),
  ]
  return {
    line: `M${along(start).join()} Q${control.join()} ${tip.join()}`,
    arrowhead: `M${barb(0.42).join()} L${tip.join()} L${barb(-0.42).join()} Z`,
    middle: along((start + end) / 2),
  }
}
