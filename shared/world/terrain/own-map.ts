import { maxBy, range } from 'es-toolkit'
import {
  nearestPin,
  type Campaign,
  type CampaignMap,
  type GeneratedBackground,
  type Location,
  type LocationIcon,
  type Point,
  type StyleId,
  type Terrain,
} from '@shared/campaign'
import { contains, stepFrom } from '@shared/base/geometry'
import { featureFor } from './settlement/kinds'
import { terrainOn } from './styles'

const BY_ICON: Partial<Record<LocationIcon, StyleId>> = {
  town: 'town',
  village: 'village',
  harbour: 'village',
  bridge: 'village',
}
const GROUND_OF_ICON: Partial<Record<LocationIcon, Terrain>> = { forest: 'forest', mountain: 'mountains' }
const BY_GROUND: Partial<Record<Terrain, StyleId>> = {
  water: 'island',
  marsh: 'marsh',
  mountains: 'mountains',
  desert: 'desert',
  barren: 'tundra',
}
/** Terrain that people made, which says nothing of the country around it. */
const MADE: (Terrain | null)[] = ['settlement', 'farmland', 'ruins', 'burial ground']
/** How far from a pin water still counts as its shore, as shares of the map's width. */
const SHORE_REACHES = [0.008, 0.016, 0.024]
const BEYOND_A_RIVER = 0.04

function naturalTerrain({ zones }: Campaign, map: CampaignMap, at: Point): Terrain | null {
  const drawn = terrainOn(map, at)
  if (drawn && !MADE.includes(drawn)) return drawn
  const zone = [...zones.values()].find(
    ({ mapId, terrain, shape }) =>
      mapId === map.id && terrain && !MADE.includes(terrain) && contains(shape, at),
  )
  return zone?.terrain ?? null
}

/** The direction in which most water lies near a point, if any does. */
function shoreNear(campaign: Campaign, map: CampaignMap, at: Point): number | null {
  const angles = range(16).map((index) => (index * Math.PI) / 8)
  const water = (angle: number): number =>
    SHORE_REACHES.flatMap((reach) =>
      [-0.4, 0, 0.4].map((aside) => stepFrom(at, angle + aside, reach * map.width)),
    ).filter((near) => naturalTerrain(campaign, map, near) === 'water').length
  const wettest = maxBy(angles, water) ?? 0
  const isWide = naturalTerrain(campaign, map, stepFrom(at, wettest, BEYOND_A_RIVER * map.width)) === 'water'
  return water(wettest) > 0 && isWide ? wettest : null
}

function styleOf({ icon, base }: Location, ground: Terrain): StyleId {
  const isUrban = base === 'town' || base === 'city' || base === 'metropolis'
  // A castle also marks a capital or a walled town, whose map has the castle among its streets.
  if (featureFor(icon) && !(isUrban && icon === 'castle')) return 'grounds'
  if (isUrban) return 'town'
  return BY_ICON[icon] ?? (base === 'village' ? 'village' : (BY_GROUND[ground] ?? 'inland'))
}

/** The style that suits a place's own map, and the surroundings that any style of it should show. */
export function fittingMap(
  campaign: Campaign,
  place: Location,
): Required<Pick<GeneratedBackground, 'style' | 'setting'>> {
  const pin = nearestPin(campaign, place.id)
  const map = campaign.maps.get(pin?.mapId)
  const { icon } = place
  const ground = GROUND_OF_ICON[icon] ?? (pin && map && naturalTerrain(campaign, map, pin.at)) ?? 'plains'
  const shore = (pin && map && shoreNear(campaign, map, pin.at)) ?? (icon === 'harbour' ? 0 : null)
  return {
    style: styleOf(place, ground),
    setting: { icon, shore, ground: ground === 'water' ? 'plains' : ground },
  }
}
