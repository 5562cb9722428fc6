import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force'
import { minBy, range, sumBy } from 'es-toolkit'
import { fraction, seeded } from '@shared/base/dice'
import { boundsOfPoints, distance, distanceToEdge, turn, type Bounds } from '@shared/base/geometry'
import type { Point } from '@shared/campaign'
import { curveOf, labelBox, labelWidth, lanesOf, nameBox, NODE_RADIUS, placeIn, type Places } from './curves'
import { touches, type WebEdge, type Web } from './web'

const TICKS = 160
/** A web of so few nodes and ties is read closely, and can afford several tries and more care. */
const [SMALL, TRIES] = [90, 8]
/** No two nodes come nearer than twice this. */
export const ELBOW_ROOM = 66

/** Names hang below portraits, so the web is settled flat and then stretched upright. */
const STRETCH = 1.15

interface Body extends SimulationNodeDatum {
  address: string
  x: number
  y: number
}

/** Pushes nodes off the middles of other nodes' ties, where the labels are. */
function clearLabels(bodies: Body[], ties: WebEdge[]): () => void {
  const byAddress = new Map(bodies.map((body) => [body.address, body]))
  return () => {
    for (const tie of ties) {
      const [from, to] = [byAddress.get(tie.from.address), byAddress.get(tie.to.address)]
      if (!from || !to) continue
      for (const body of bodies) {
        const [dx, dy] = [body.x - (from.x + to.x) / 2, body.y - (from.y + to.y) / 2]
        const push = (1.5 * ELBOW_ROOM) / (Math.hypot(dx, dy) || 1) - 1
        if (push <= 0 || body === from || body === to) continue
        body.vx = (body.vx ?? 0) + 0.1 * push * dx
        body.vy = (body.vy ?? 0) + 0.1 * push * dy
      }
    }
  }
}

function settle({ nodes, ties }: Web, kept: Places, attempt: number, isSmall: boolean): Places {
  const random = seeded(attempt)
  const anywhere = (): number => (fraction(random) - 0.5) * ELBOW_ROOM * Math.sqrt(nodes.length)
  const bodies = nodes.map(({ address }): Body => {
    const at = kept.get(address)
    return { address, x: 2 * anywhere(), y: anywhere(), ...(at && { fx: at[0], fy: at[1] / STRETCH }) }
  })
  const links = ties.map(({ from, to, label }) => ({ source: from.address, target: to.address, label }))
  const pull = forceLink<Body, (typeof links)[number]>(links)
    .id(({ address }) => address)
    .distance(({ label }) => 112 + labelWidth(label) / 1.6)
  forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.002 ** (1 / TICKS))
    .velocityDecay(0.25)
    .force('ties', pull)
    .force('spread', forceManyBody().strength(-1000))
    // Windows are wider than they are tall.
    .force('across', forceX().strength(0.08))
    .force('down', forceY().strength(0.26))
    .tick(TICKS / 2)
    // Until now nodes could pass through each other, to untangle.
    .force('labels', isSmall ? clearLabels(bodies, ties) : null)
    .force('room', forceCollide(ELBOW_ROOM).iterations(2))
    .tick(TICKS / 2)
  return new Map(bodies.map(({ address, x, y }) => [address, kept.get(address) ?? [x, y * STRETCH]]))
}

const overlap = (a: Bounds, b: Bounds): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]

const cross = ([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0

const countPairs = <T>(items: T[], clash: (a: T, b: T) => boolean): number =>
  sumBy(items, (a, index) => items.slice(0, index).filter((b) => clash(a, b)).length)

/** How hard a layout is to read: words on words, ties through nodes, crossed or long ties, and sheer size. */
function clutterOf({ nodes, ties }: Web, places: Places): number {
  const at = placeIn.bind(null, places)
  const words = [
    ...nodes.map((node) => nameBox(node.name, at(node))),
    ...[...lanesOf(ties)].map(([tie, lane]) => labelBox(tie.label, curveOf(places, tie, lane).middle)),
  ]
  const pierced = sumBy(ties, (tie) => {
    const others = nodes.filter(({ address }) => !touches(tie, address))
    return others.filter((node) => distanceToEdge(at(node), at(tie.from), at(tie.to)) < 1.5 * NODE_RADIUS)
      .length
  })
  const lines = ties.map(({ from, to }): [Point, Point] => [at(from), at(to)])
  const [left, top, right, bottom] = boundsOfPoints(places.values())
  const size = Math.max((right - left) / 2, bottom - top) / 100
  const length = sumBy(lines, ([from, to]) => distance(from, to) ** 2) / 300 ** 2
  return 4 * countPairs(words, overlap) + 3 * pierced + 2 * countPairs(lines, cross) + length + size
}

/** Swaps neighbours wherever that is clearer, since the forces cannot lift one node over another. */
function untangle(web: Web, settled: Places, kept: Places): Places {
  const free = web.nodes.filter(({ address }) => !kept.has(address))
  let best = { places: settled, clutter: clutterOf(web, settled) }
  for (const [index, a] of free.entries())
    for (const b of free.slice(0, index)) {
      const [here, there] = [placeIn(best.places, a), placeIn(best.places, b)]
      if (distance(here, there) > 4 * ELBOW_ROOM) continue
      const places = new Map(best.places).set(a.address, there).set(b.address, here)
      const clutter = clutterOf(web, places)
      if (clutter < best.clutter) best = { places, clutter }
    }
  return best.places
}

/** The same web always settles the same way. The `kept` nodes stay put, and the others settle round them. */
export function layOut(web: Web, kept: Places = new Map()): Places {
  if (web.nodes.every(({ address }) => kept.has(address)))
    return new Map(web.nodes.map((node) => [node.address, placeIn(kept, node)]))
  if (web.nodes.length + web.ties.length > SMALL) return settle(web, kept, 0, false)
  const layouts = range(TRIES).map((attempt) => settle(web, kept, attempt, true))
  return untangle(web, minBy(layouts, (places) => clutterOf(web, places)) ?? kept, kept)
}

/** The node that an arrow key leads to: the nearest that way, preferring those straight ahead. */
export function nextToward(places: Places, [x, y]: Point, [dx, dy]: Point): string | undefined {
  const ahead = [...places]
    .map(([address, at]) => ({
      address,
      forward: (at[0] - x) * dx + (at[1] - y) * dy,
      aside: Math.abs((at[0] - x) * dy - (at[1] - y) * dx),
    }))
    .filter(({ forward }) => forward > 0)
  return minBy(ahead, ({ forward, aside }) => Math.hypot(forward, 2 * aside))?.address
}
