import type { Point, Shape, Terrain } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { distance } from '@shared/base/geometry'
import { placeNamer, SETTLEMENT_NAMES } from '../place-names'
import { rounded } from '../roads'
import type { MapStyle, ProposedPlace, ProposedZone } from '../style'
import { within } from './convex'
import { FEATURE_RADII, metresPerUnit, type FeatureKind, type SettlementKind } from './kinds'
import { layOut, type Layout } from './layout'

interface Landmark extends Pick<ProposedPlace, 'secrets'> {
  names: string[]
  veil?: Omit<ProposedZone, 'shape'>
}

const LANDMARKS: Record<FeatureKind, Landmark> = {
  temple: { names: ['* Chapel', '* Shrine'], veil: { name: 'Hallowed ground', holy: true } },
  grave: {
    names: ['* Graveyard', '* Lychyard'],
    secrets: 'One grave has no name, and fresh flowers every morning.',
    veil: { name: 'The quiet rows', shift: -4, terrain: 'burial ground' },
  },
  castle: { names: ['* Keep', '* Castle'] },
  tower: { names: ['* Tower'] },
  inn: { names: ['The * Arms', 'The * Inn'] },
  mill: { names: ['* Mill'] },
  ruin: {
    names: ['* Priory', 'Old * Hall'],
    secrets: 'A bell is heard here before every death nearby.',
    veil: { name: 'Old grief', shift: -3, terrain: 'ruins' },
  },
  stones: {
    names: ['The * Stones'],
    secrets: 'Someone still leaves bread here, and something still takes it.',
    veil: { name: 'The stones wake', shift: -5, sacred: true, condition: { kind: 'night' } },
  },
  camp: { names: SETTLEMENT_NAMES.camp },
  cave: { names: ['* Hole'], veil: { name: 'The dark within', dark: true } },
  water: { names: ['* Well'] },
}

function terrainIn(layout: Layout, at: Point): Terrain {
  if (layout.waters.some((water) => water.clearance(at) < 0)) return 'water'
  const feature = layout.features.find((each) => distance(each.at, at) < FEATURE_RADII[each.kind])
  const own = feature && LANDMARKS[feature.kind].veil?.terrain
  if (own) return own
  if (layout.fields.some((field) => within(field, at))) return 'farmland'
  if (within(layout.builtUp, at)) return 'settlement'
  return layout.isWooded(at) ? 'forest' : layout.ground
}

export const settlementStyle = (kind: SettlementKind): MapStyle => ({
  name: kind.name,
  realm: false,
  scale: { metresPerUnit: kind.metresAcross / 1000, unit: 'm' },

  ground(plan) {
    const [layout, metres] = [layOut(plan, kind), metresPerUnit(plan, kind)]
    return ([x, y]) => terrainIn(layout, [x * metres, y * metres])
  },

  propose(plan, campaign, opener) {
    const named = placeNamer(seeded(`${plan.seed}/${plan.style}`), campaign)
    const [{ builtUp, features, sea }, metres] = [layOut(plan, kind), metresPerUnit(plan, kind)]
    const onMap = ([x, y]: Point): Point => rounded([x / metres, y / metres])
    const circle = (at: Point, radius: number): Shape => ({
      kind: 'circle',
      center: onMap(at),
      radius: radius / metres,
    })
    const marks = features.map((feature) => ({
      ...feature,
      ...LANDMARKS[feature.kind],
      name: named(LANDMARKS[feature.kind].names),
    }))
    const lone = kind.base ? undefined : marks[0]
    const name = opener?.name ?? lone?.name ?? named(SETTLEMENT_NAMES[sea ? 'sea' : 'anywhere'])
    // A lone site's own map shows that very place, which needs no second record, nor its Veil counted twice.
    const added = lone && opener ? [] : marks
    const streets: ProposedZone = {
      name: 'The streets',
      base: opener?.base ?? kind.base,
      terrain: 'settlement',
      shape: { kind: 'polygon', polygons: [[builtUp.map(onMap)]] },
    }
    return {
      name,
      places: added.map(({ name, kind: icon, at, secrets }) => ({ name, icon, secrets, at: onMap(at) })),
      zones: [
        ...(kind.base ? [streets] : []),
        ...added.flatMap(({ kind: feature, at, veil }) =>
          veil
            ? {
                ...veil,
                shape: circle(at, FEATURE_RADII[feature] * 1.15),
              }
            : [],
        ),
      ],
      routes: [],
    }
  },
})
