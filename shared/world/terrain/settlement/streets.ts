import { range } from 'es-toolkit'
import type { Point, Terrain } from '@shared/campaign'
import { fraction, oneOf, type Random } from '@shared/base/dice'
import { bearing, distanceToEdge, stepFrom, type Ring } from '@shared/base/geometry'
import type { Plan } from '../style'
import { edgesOf, middleOf, stretchesOf, type Edge } from './convex'
import { FEATURE_RADII, featureFor, metresPerUnit, type FeatureKind, type SettlementKind } from './kinds'
import { boundsAround, plotsAround, roadsBetween } from './plots'
import { isDry, watersAround, type Waters } from './waters'

const LONE_FEATURES: FeatureKind[] = ['ruin', 'stones', 'grave', 'temple', 'tower']

interface Feature {
  kind: FeatureKind
  at: Point
  angle: number
}

/** What is settled before any house is built, in metres from the map's bottom left corner. */
export interface Streets extends Waters {
  kind: SettlementKind
  /** The middle of the map. */
  centre: Point
  /** What the country around it is. */
  ground: Terrain
  /** The plot where the roads meet. A lone site's has no corners. */
  square: Ring
  /** The plots within the wall, the square included, and those beyond it that have no feature. */
  wards: Ring[]
  outskirts: Ring[]
  walls: Edge[]
  roads: Point[][]
  /** Every stretch of road, the sides of the square included. */
  stretches: Edge[]
  features: Feature[]
}

export const isOffRoad = (
  { stretches, kind }: Pick<Streets, 'stretches' | 'kind'>,
  at: Point,
  by: number,
): boolean => stretches.every((edge) => distanceToEdge(at, ...edge) > kind.roadWidth / 2 + by)

/** One feature, with a winding track from its door, which faces away from the water. */
function loneSite(bare: Streets, kind: FeatureKind): Streets {
  const { centre, heading } = bare
  const track = range(0, bare.kind.metresAcross, 4).map((out) => {
    const wander = 0.14 * Math.sin(out / 17) * Math.min(1, out / 40)
    return stepFrom(centre, heading + Math.PI + wander, FEATURE_RADII[kind] * 0.6 + out)
  })
  return {
    ...bare,
    roads: [track],
    stretches: stretchesOf(track),
    features: [{ kind, at: centre, angle: heading }],
  }
}

/** Gives each feature its own plot, or the next one out that is dry, off the road and on the map. */
function featuresOn(plots: Ring[], streets: Streets): Map<Ring, Feature> {
  const { kind, centre, square } = streets
  const features = new Map<Ring, Feature>()
  for (const [number, feature] of Object.entries(kind.features)) {
    const radius = FEATURE_RADII[feature]
    const fits = (plot: Ring): boolean => {
      const at = middleOf(plot)
      const margin = Math.min(...at, 2 * centre[0] - at[0], 2 * centre[1] - at[1]) - kind.metresAcross * 0.03
      const hasRoom =
        margin > radius && isDry(streets, at, radius + 3) && isOffRoad(streets, at, radius * 0.85)
      return !features.has(plot) && (plot === square || hasRoom)
    }
    const plot = plots.slice(Number(number)).find(fits) ?? plots.findLast(fits)
    if (!plot) continue
    const at = middleOf(plot)
    features.set(plot, { kind: feature, at, angle: bearing(at, plot[0] ?? centre) + 0.5 })
  }
  return features
}

function settled(bare: Streets, random: Random): Streets {
  const { kind, centre, heading, sea } = bare
  const span = kind.metresAcross
  const isAshore = (at: Point): boolean => !sea || sea.clearance(at) > 0
  const plots = plotsAround(centre, kind.plot, span * 0.72, random)
  const [square = []] = plots
  const wards = plots.slice(0, kind.wards)
  const walls = boundsAround(wards).filter((edge) => edge.some(isAshore))
  const exits = range(kind.roads).map((index) => {
    const share = (index + 0.3 + 0.4 * fraction(random)) / kind.roads
    return stepFrom(centre, heading + Math.PI * (sea ? 0.45 + 1.1 * share : 2 * share), span * 0.7)
  })
  if (sea) exits.push(stepFrom(centre, heading, span * 0.17))
  const roads = roadsBetween(plots, exits, (at) => isDry(bare, at, 2)).map((road) => road.filter(isAshore))
  const streets = {
    ...bare,
    square,
    wards,
    walls,
    roads,
    stretches: [...roads.flatMap(stretchesOf), ...edgesOf(square)],
  }
  const features = featuresOn(plots, streets)
  const outskirts = plots.slice(Math.max(1, kind.wards)).filter((plot) => !features.has(plot))
  return { ...streets, outskirts, features: [...features.values()] }
}

export function layStreets(plan: Plan, kind: SettlementKind, random: Random): Streets {
  const metres = metresPerUnit(plan, kind)
  const centre: Point = [(plan.width * metres) / 2, (plan.height * metres) / 2]
  const setting = plan.setting ?? { ground: 'plains', shore: null, icon: 'pin' }
  const bare: Streets = {
    ...watersAround(centre, kind, setting, random),
    kind,
    centre,
    ground: setting.ground,
    square: [],
    wards: [],
    outskirts: [],
    walls: [],
    roads: [],
    stretches: [],
    features: [],
  }
  return kind.base
    ? settled(bare, random)
    : loneSite(bare, featureFor(setting.icon) ?? oneOf(random, LONE_FEATURES))
}
