import { clamp, maxBy, meanBy, minBy, pickBy, round, sumBy } from 'es-toolkit'
import { z } from 'zod'
import type { Point, RouteKind } from '@shared/campaign'
import { between, distance, eachEdge, signedArea } from '@shared/base/geometry'
import { groupBy } from '@shared/base/group-by'
import { looseText } from '@shared/base/values'
import { cleanLine } from '../../../../clean-text'
import { attempt, type Incoming, type Problem } from '../../../batch'
import { numeric, parseAs } from '../../json'
import type { LandCell } from './land'
import { position, rounded, SEA_LEVEL, type World } from './world'

type Line = Incoming<'routes'>

const line = (id: string, kind: RouteKind, name: string, path: Point[], size: number): Line[] =>
  path.length < (kind === 'label' ? 1 : 2)
    ? []
    : [
        {
          row: null,
          id,
          values: {
            name: cleanLine(name),
            kind,
            path: path.map(rounded),
            size: round(clamp(size, 0.25, 8), 2),
          },
        },
      ]

const riverSchema = z.object({
  i: z.int(),
  name: looseText,
  type: looseText,
  discharge: numeric.catch(0),
  cells: z.array(z.int()).default([]),
  /** Only where the river was redrawn by hand. */
  points: position.array().optional(),
})

function river(json: unknown, { pack }: World, [width, height]: Point): Line[] {
  const { i, name, type, discharge, cells, points } = parseAs(riverSchema, json, 'river')
  const course = cells.flatMap((index, step): Point[] => {
    const [cell, before] = [pack.cells[index], pack.cells[cells[step - 1] ?? -1]]
    if (!before?.p) return cell?.p ? [cell.p] : []
    const [x, y] = before.p
    // Cell -1 is off the map, over the nearest edge.
    if (!cell?.p) {
      const edges: Point[] = [
        [0, y],
        [width, y],
        [x, 0],
        [x, height],
      ]
      return [minBy(edges, (edge) => distance(edge, [x, y])) as Point]
    }
    const isMouth = step === cells.length - 1 && cell.h < SEA_LEVEL
    if (isMouth) return [between(before.p, cell.p, 0.62)]
    // A bend to each side in turn, as a river meanders.
    const [[midX, midY], sway] = [between(before.p, cell.p, 0.5), (i + step) % 2 ? 0.11 : -0.11]
    return [[midX + (cell.p[1] - y) * sway, midY - (cell.p[0] - x) * sway], cell.p]
  })
  const path = points ?? course
  return line(`river-${i}`, 'river', name && `${name} ${type}`, path, Math.min(1, discharge ** 0.4 / 32))
}

/** What the generator calls a route that it has found no name for. */
const NAMELESS = /^Unnamed route segment$/

/** An older save knows a route by its id in the SVG, such as `road2`. */
const routeId = z.union([z.int(), z.string().regex(/^[\w-]{1,40}$/)])
const routeSchema = z.object({ i: routeId, group: looseText, name: looseText, points: position.array() })

function route(json: unknown): Line[] {
  const { i, group, name, points } = parseAs(routeSchema, json, 'route')
  const path = points.filter((point, at) => `${point}` !== `${points[at - 1]}`)
  const kind = group === 'roads' ? 'road' : group === 'searoutes' ? 'sea route' : 'path'
  return line(`route-${i}`, kind, name.replace(NAMELESS, ''), path, kind === 'path' ? 0.4 : 0.5)
}

const labelSchema = z.object({
  i: z.int(),
  x: numeric.optional(),
  y: numeric.default(0),
  label: z.object({ text: looseText, pathPoints: position.array().default([]) }),
})

function addedLabel(json: unknown): Line[] {
  const { i, x, y, label } = parseAs(labelSchema, json, 'label')
  const path: Point[] = label.pathPoints.length > 0 || x === undefined ? label.pathPoints : [[x, y]]
  return line(`label-${i}`, 'label', label.text.replaceAll('|', ' '), path, 0.7)
}

/** Joins edges that follow one another, beginning with those that nothing leads to. */
function chains(edges: [Point, Point][]): Point[][] {
  const onward = new Map(edges.map(([from, to]) => [`${from}`, to]))
  const ends = new Set(edges.map(([, to]) => `${to}`))
  const starts = edges.map(([from]) => from).sort((a, b) => a[0] - b[0] || a[1] - b[1])
  return [...starts.filter((from) => !ends.has(`${from}`)), ...starts].flatMap((start) => {
    const chain = [start]
    for (let at = start, next; (next = onward.get(`${at}`)); at = next) {
      onward.delete(`${at}`)
      chain.push(next)
    }
    return chain.length > 1 ? [chain] : []
  })
}

/** One line for each stretch of land that two states share. */
function borders(land: LandCell[]): Line[] {
  const owners = new Map<string, number>()
  const shared: { pair: string; edge: [Point, Point] }[] = []
  for (const { outline, state } of land.toSorted((a, b) => a.state - b.state))
    eachEdge(outline, (from, to) => {
      if (`${from}` === `${to}`) return
      const other = owners.get(`${to} ${from}`) ?? state
      if (other !== state) shared.push({ pair: `${other}-${state}`, edge: [from, to] })
      owners.set(`${from} ${to}`, state)
    })
  return [...groupBy(shared, ({ pair }) => pair)].flatMap(([pair, edges]) =>
    chains(edges.map(({ edge }) => edge)).flatMap((chain, index) => {
      // The middles of the cells' edges make a smoother line than their corners.
      const middles = chain.slice(1).map((to, at) => between(chain[at] as Point, to, 0.5))
      const path = [...chain.slice(0, 1), ...middles, ...chain.slice(-1)]
      return line(`border-${pair}-${index}`, 'border', '', path, 0.6)
    }),
  )
}

/** A state's name lies along its length, through whichever of its cells is nearest its middle. */
function stateLabel(state: number, name: string, cells: LandCell[], mapWidth: number): Line[] {
  const middleOf = (points: Point[]): Point => [meanBy(points, ([x]) => x), meanBy(points, ([, y]) => y)]
  const centres = cells.map(({ outline }) => middleOf(outline))
  const middle = middleOf(centres)
  const [x, y] = maxBy(centres, (centre) => -distance(centre, middle)) as Point
  const spread = (a: 0 | 1, b: 0 | 1): number =>
    meanBy(centres, (centre) => (centre[a] - middle[a]) * (centre[b] - middle[b]))
  const tilt = clamp(Math.atan2(2 * spread(0, 1), Math.abs(spread(0, 0) - spread(1, 1))) / 2, -0.5, 0.5)
  const breadth = Math.sqrt(sumBy(cells, ({ outline }) => Math.abs(signedArea(outline))))
  const path = [-0.45, 0.45].map((reach): Point => [
    x + Math.cos(tilt) * reach * breadth,
    y + Math.sin(tilt) * reach * breadth,
  ])
  return line(`name-${state}`, 'label', name, path, clamp((breadth / mapWidth) * 11, 0.55, 1.5))
}

/** How the ids begin of the lines that a file with land lists in full. Older exports have no routes or labels. */
export const lineKindsOf = ({ rivers, routes, addedLabels }: Record<string, unknown>): string[] => [
  'border',
  'name',
  ...Object.keys(pickBy({ river: rivers, route: routes, label: addedLabels }, Boolean)),
]

/** A world's rivers, routes, borders and names, in the generator's pixels. */
export function linesOf(world: World, land: LandCell[], size: Point, problems: Problem[]): Line[] {
  const { rivers, routes, addedLabels, states } = world.pack
  const each = (entries: unknown[], read: (entry: unknown) => Line[]): Line[] =>
    entries.flatMap((entry) => attempt(problems, null, () => read(entry)) ?? [])
  return [
    ...each(rivers, (entry) => river(entry, world, size)),
    ...each(routes, route),
    ...borders(land),
    ...[...groupBy(land, ({ state }) => state)].flatMap(([state, cells]) =>
      state > 0 ? stateLabel(state, states[state]?.name ?? '', cells, size[0]) : [],
    ),
    ...each(addedLabels, addedLabel),
  ]
}
