import type { Activity, LocationIcon } from '@shared/campaign'
import type { Plan } from '../style'

/** The buildings and monuments that are drawn as themselves, and the radius of each in metres. */
export const FEATURE_RADII = {
  temple: 17,
  grave: 24,
  castle: 32,
  tower: 12,
  inn: 13,
  mill: 11,
  ruin: 19,
  stones: 16,
  camp: 20,
  cave: 16,
  water: 3,
} satisfies Partial<Record<LocationIcon, number>>
export type FeatureKind = keyof typeof FEATURE_RADII

/** A place small enough to be drawn house by house. Lengths are in metres. */
export interface SettlementKind {
  name: string
  metresAcross: number
  base: Activity | null
  /** How wide a plot is, near the centre. */
  plot: number
  /** How many plots are built up from side to side, within a wall. */
  wards: number
  roads: number
  roadWidth: number
  /** How far out houses line the roads, and fields are tilled. */
  housesReach: number
  fieldsReach: number
  riverWidth: number
  /** What stands in each plot that has a feature, by the plot's number from the centre out. */
  features: Record<number, FeatureKind>
}

const kinds = {
  village: {
    name: 'Village',
    metresAcross: 500,
    base: 'village',
    plot: 52,
    wards: 0,
    roads: 4,
    roadWidth: 5,
    housesReach: 150,
    fieldsReach: 240,
    riverWidth: 9,
    features: { 0: 'water', 1: 'temple', 2: 'inn', 6: 'grave', 15: 'mill', 26: 'stones' },
  },
  town: {
    name: 'Town',
    metresAcross: 1000,
    base: 'town',
    plot: 60,
    wards: 36,
    roads: 5,
    roadWidth: 8,
    housesReach: 400,
    fieldsReach: 520,
    riverWidth: 22,
    features: { 0: 'water', 2: 'temple', 9: 'inn', 25: 'castle', 42: 'grave', 54: 'mill', 65: 'ruin' },
  },
  grounds: {
    name: 'Lone site',
    metresAcross: 200,
    base: null,
    plot: 40,
    wards: 0,
    roads: 0,
    roadWidth: 2.5,
    housesReach: 0,
    fieldsReach: 0,
    riverWidth: 5,
    features: {},
  },
} satisfies Record<string, SettlementKind>

export const SETTLEMENTS: Record<keyof typeof kinds, SettlementKind> = kinds

export const metresPerUnit = ({ width, height }: Plan, kind: SettlementKind): number =>
  kind.metresAcross / Math.max(width, height)

const STAND_INS: Partial<Record<LocationIcon, FeatureKind>> = {
  mine: 'cave',
  portal: 'stones',
  battle: 'grave',
}

/** What is drawn for a place with this icon, if it is one building or monument. */
export const featureFor = (icon: LocationIcon): FeatureKind | undefined =>
  icon !== 'water' && icon in FEATURE_RADII ? (icon as FeatureKind) : STAND_INS[icon]
