import { range } from 'es-toolkit'
import type { Point, Terrain } from '@shared/campaign'
import { fraction, oneOf, seeded, type Random } from '@shared/base/dice'
import { contains, distance, distanceToEdge, signedArea, type Ring } from '@shared/base/geometry'
import { fractal } from '../relief'
import type { Plan } from '../style'
import {
  along,
  angleOf,
  edgesOf,
  inset,
  lotsOf,
  middleOf,
  rectangle,
  sameEdge,
  stretchesOf,
  toward,
  type Edge,
} from './convex'
import { FEATURE_RADII, featureFor, type FeatureKind, type SettlementKind } from './kinds'
import { boundsAround, plotsAround, roadsBetween } from './plots'
import { waterBeside, type Water } from './waters'

export interface Feature {
  kind: FeatureKind
  at: Point
  angle: number
}

/** A village, town or lone site as seen from above, in metres from the map's bottom left corner. */
export interface Layout {
  centre: Point
  /** What the country around it is. */
  ground: Terrain
  waters: Water[]
  sea?: Water
  roads: Point[][]
  /** The first plot, where the roads meet. */
  square: Ring
  wards: Ring[]
  /** The wards less their streets. */
  blocks: Ring[]
  walls: Edge[]
  fields: Ring[]
  houses: Ring[]
  piers: Edge[]
  features: Feature[]
  trees: { at: Point; radius: number }[]
  isWooded(at: Point): boolean
}

/** Woods grow where a noise from about −0.7 to 0.7 is above this. */
const WOODS_ABOVE: Partial<Record<Terrain, number>> = {
  forest: -0.3,
  marsh: 0.1,
  mountains: 0.1,
  desert: 0.5,
  barren: 0.35,
}
const UNTILLED: Terrain[] = ['desert', 'barren', 'mountains']
const LONE_FEATURES: FeatureKind[] = ['ruin', 'stones', 'grave', 'temple', 'tower']
const HOUSE_AREA = 105
const HOUSE_DEPTH = 7
const FIELD_AREA = 1700

export const within = (ring: Ring, at: Point): boolean =>
  contains({ kind: 'polygon', polygons: [[ring]] }, at)

/** Houses that line a block and leave its middle for gardens. */
function terracesOf(block: Ring, random: Random): Ring[] {
  const fronts = edgesOf(block)
  return lotsOf(block, HOUSE_AREA, random)
    .filter((lot) =>
      lot.some((corner) => fronts.some((edge) => distanceToEdge(corner, ...edge) < HOUSE_DEPTH)),
    )
    .map((lot) => inset(lot, () => (fraction(random) < 0.3 ? 0.9 : 0)))
    .filter((house) => house.length > 3 && signedArea(house) > HOUSE_AREA / 4)
}

/** Houses that face a road from either side, and thin out with the distance. */
function cottagesAlong(edges: Edge[], centre: Point, kind: SettlementKind, random: Random): Ring[] {
  return edges.flatMap((edge) =>
    range(4, Math.max(4, Math.floor(distance(...edge))), 6).flatMap((step) =>
      [-1, 1].flatMap((side) => {
        const at = along(...edge, step / distance(...edge))
        if (fraction(random) * kind.housesReach * 0.6 >= kind.housesReach - distance(at, centre)) return []
        const angle = angleOf(edge) + (fraction(random) - 0.5) * 0.2
        const middle = toward(at, angle + Math.PI / 2, side * (kind.roadWidth / 2 + random.int(7, 10)))
        return [
          rectangle(middle, angle + oneOf(random, [0, 0, Math.PI / 2]), random.int(9, 13), random.int(5, 7)),
        ]
      }),
    ),
  )
}

/** A winding track from a feature's door, which faces away from its angle, to beyond the map. */
const trackTo = ({ kind, at, angle }: Feature, span: number): Point[] =>
  range(0, span, 4).map((out) =>
    toward(
      at,
      angle + Math.PI + 0.14 * Math.sin(out / 17) * Math.min(1, out / 40),
      FEATURE_RADII[kind] * 0.6 + out,
    ),
  )

export const metresPerUnit = ({ width, height }: Plan, kind: SettlementKind): number =>
  kind.metresAcross / Math.max(width, height)

export function layOut(plan: Plan, kind: SettlementKind): Layout {
  const random = seeded(plan.seed)
  const span = kind.metresAcross
  const [width, height] = [plan.width * metresPerUnit(plan, kind), plan.height * metresPerUnit(plan, kind)]
  const centre: Point = [width / 2, height / 2]
  const { ground = 'plains', shore = null, icon = 'pin' } = plan.setting ?? {}
  const heading = shore ?? fraction(random) * 2 * Math.PI

  const sea =
    shore === null ? undefined : waterBeside(centre, shore, Math.max(45, span * 0.18), span, span, random)
  const hasRiver =
    !sea && ground !== 'desert' && (fraction(random) < 0.7 || icon === 'bridge' || icon === 'mill')
  const waters = sea
    ? [sea]
    : hasRiver
      ? [waterBeside(centre, heading, kind.plot * 1.1 + span * 0.02, kind.riverWidth, span, random)]
      : []
  const isDry = (at: Point, by = 2): boolean => waters.every((water) => water.clearance(at) > by)
  const isAshore = (at: Point): boolean => !sea || sea.clearance(at) > 0

  const plots = plotsAround(centre, kind.plot, span * 0.72, random)
  const wards = plots.slice(0, kind.wards)
  const bounds = boundsAround(wards)
  const exits = range(kind.roads).map((index) => {
    const share = (index + 0.3 + 0.4 * fraction(random)) / kind.roads
    return toward(centre, heading + Math.PI * (sea ? 0.45 + 1.1 * share : 2 * share), span * 0.7)
  })
  const quay = sea ? [toward(centre, heading, span * 0.17)] : []
  const lone: Feature | undefined = kind.base
    ? undefined
    : {
        kind: featureFor(icon) ?? oneOf(random, LONE_FEATURES),
        at: centre,
        angle: heading + (sea ? 0 : Math.PI),
      }
  const roads = lone
    ? [trackTo(lone, span)]
    : roadsBetween(plots, [...exits, ...quay], isDry).map((road) => road.filter(isAshore))
  const [square = []] = plots
  const roadEdges = [...roads.flatMap(stretchesOf), ...(kind.base ? edgesOf(square) : [])]
  const isOffRoad = (at: Point, by: number): boolean =>
    roadEdges.every((edge) => distanceToEdge(at, ...edge) > kind.roadWidth / 2 + by)

  const taken = new Set<Ring>()
  const features = Object.entries(kind.features).flatMap(([number, feature]): Feature[] => {
    const radius = FEATURE_RADII[feature]
    const fits = (plot: Ring): boolean => {
      const at = middleOf(plot)
      const isOnMap = Math.min(...at, width - at[0], height - at[1]) > radius + span * 0.03
      return (
        !taken.has(plot) &&
        (plot === square || (isOnMap && isDry(at, radius + 3) && isOffRoad(at, radius * 0.85)))
      )
    }
    const plot = plots.slice(Number(number)).find(fits) ?? plots.findLast(fits)
    if (plot) taken.add(plot)
    return plot
      ? [{ kind: feature, at: middleOf(plot), angle: angleOf([middleOf(plot), plot[0] ?? centre]) + 0.5 }]
      : []
  })
  if (lone) features.push(lone)
  const isFree = (at: Point, by: number): boolean =>
    isDry(at, by) && features.every((each) => distance(each.at, at) > FEATURE_RADII[each.kind] + by)

  const gapAt = (edge: Edge): number =>
    bounds.some((other) => sameEdge(edge, other))
      ? 7
      : roadEdges.some((other) => sameEdge(edge, other))
        ? kind.roadWidth / 2 + 1
        : 2.2
  const blocks = wards
    .slice(1)
    .map((ward) => inset(ward, gapAt))
    .filter((block) => block.length > 2)
  const houses = blocks
    .flatMap((block) => terracesOf(block, random))
    .filter((house) => house.every((corner) => isFree(corner, 1.5)))
  const isOutside = (at: Point, by: number): boolean =>
    ![square, ...wards].some((ward) => within(ward, at)) &&
    bounds.every((edge) => distanceToEdge(at, ...edge) > by)
  const cottages: Point[] = []
  for (const house of cottagesAlong(roadEdges, centre, kind, random)) {
    const at = middleOf(house)
    if (
      !isFree(at, 8) ||
      !isOffRoad(at, 6) ||
      !isOutside(at, 12) ||
      cottages.some((other) => distance(other, at) < 13.5)
    )
      continue
    cottages.push(at)
    houses.push(house)
  }

  const woods = fractal(random, 3.2 / span, 3)
  const isWooded = (at: Point): boolean =>
    woods(...at) + 0.9 * Math.min(0.1, distance(at, centre) / span - 0.3) > (WOODS_ABOVE[ground] ?? 0.17)
  const fieldsReach = kind.fieldsReach * (UNTILLED.includes(ground) ? 0 : 1)
  const fields = plots
    .slice(Math.max(1, kind.wards))
    .filter(
      (plot) =>
        !taken.has(plot) && distance(middleOf(plot), centre) < fieldsReach && !isWooded(middleOf(plot)),
    )
    .flatMap((plot) => lotsOf(inset(plot, gapAt), FIELD_AREA * (span / 700), random))
    .filter((field) => field.every((corner) => isDry(corner, 0)) && !cottages.some((at) => within(field, at)))

  const spacing = 3.4 + span / 170
  const trees = range(Math.ceil(height / spacing)).flatMap((row) =>
    range(Math.ceil(width / spacing)).flatMap((column) => {
      const at = toward(
        [(column + (row % 2) / 2) * spacing, row * spacing],
        fraction(random) * 7,
        spacing * 0.35,
      )
      const radius = spacing * (0.45 + 0.3 * fraction(random))
      const grows = fraction(random) < (isWooded(at) ? 0.85 : UNTILLED.includes(ground) ? 0.004 : 0.04)
      const hasRoom = (): boolean =>
        isFree(at, radius) &&
        isOffRoad(at, radius) &&
        isOutside(at, radius + 3) &&
        cottages.every((other) => distance(other, at) > 6 + radius) &&
        !fields.some((field) => distance(field[0] ?? at, at) < 120 && within(field, at))
      return grows && hasRoom() ? [{ at, radius }] : []
    }),
  )

  for (const at of blocks.map(middleOf))
    if (isFree(at, 5) && !houses.some((house) => house.some((corner) => distance(corner, at) < 6)))
      trees.push({ at, radius: 5 })

  const piers = (sea && kind.base ? [77, 80, 83] : []).map((index): Edge => {
    const foot = sea?.outline[index] ?? centre
    return [toward(foot, heading, -4), toward(foot, heading, span * (0.03 + 0.015 * fraction(random)))]
  })
  const walls = bounds.filter((edge) => edge.some(isAshore))
  return {
    centre,
    ground,
    waters,
    sea,
    roads,
    square,
    wards,
    blocks,
    walls,
    fields,
    houses,
    piers,
    features,
    trees,
    isWooded,
  }
}
