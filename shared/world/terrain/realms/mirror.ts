import type {
  Campaign,
  CampaignMap,
  GeneratedBackground,
  LocationIcon,
  Point,
  Terrain,
} from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { HOUR } from '@shared/base/time'
import type { MapStyle, Plan, ProposedPlace } from '../style'
import { namer, realmStyle, type Realm, type SiteKind } from './realm'
import { anywhere, bowed, chanceOf, linksBetween, spreadDiscs, winding } from './sketch'

type Reflection = NonNullable<GeneratedBackground['original']>

const isMirror = ({ background }: CampaignMap): boolean =>
  background?.kind === 'terrain' && background.style === 'mirror'

/** The maps that can be mirrored: any but a mirror. */
export const mirrorable = ({ maps }: Campaign): CampaignMap[] =>
  [...maps.values()].filter((map) => !isMirror(map))

/** A mirror keeps its own copy of the picture, and so outlives its original. */
export const reflectionOf = ({ id, width, height, background }: CampaignMap): Reflection => ({
  mapId: id,
  width,
  height,
  background,
})

const HOUSES: SiteKind = {
  icon: 'village',
  names: 'Sunken @, @ Under, # @',
  notes: 'The lamps are still lit, and fish pass in and out of the doors.',
}
const TOWERS: SiteKind = {
  icon: 'tower',
  names: 'The # Bell, The Bell of @, @ Stack',
  notes: 'Its bell rings with the tide, and is heard above.',
}
const GRAVES: SiteKind = {
  icon: 'grave',
  names: 'The # Sleepers, @ Silt',
  notes: 'Those who lie still above are awake down here.',
}
const WEEDS: SiteKind = {
  icon: 'forest',
  names: 'The # Kelp, @ Wrack',
  notes: 'The weed leans towards anyone who still breathes.',
}
const DEEPS: SiteKind = {
  icon: 'water',
  names: 'The # Deep, @ Sound, @ Shoal',
  notes: 'All that was lost above has settled here.',
}
const KIND_BY_ICON: Partial<Record<LocationIcon, SiteKind>> = {
  village: HOUSES,
  town: HOUSES,
  inn: HOUSES,
  mill: HOUSES,
  harbour: HOUSES,
  camp: HOUSES,
  castle: TOWERS,
  tower: TOWERS,
  temple: TOWERS,
  grave: GRAVES,
  battle: GRAVES,
  ruin: GRAVES,
  forest: WEEDS,
}

/** What a mirror is where it has nothing to reflect. */
const openWater: Realm = {
  name: 'Drowned mirror',
  scale: { metresPerUnit: 20, unit: 'km' },
  voice: {
    starts: 'Ull, Mael, Lull, Nere, Sil, Ooz, Ebb, Wan, Low, Mur, Sough, Brin, Dwal, Fath',
    ends: 'omere, owen, ish, alow, endra, usk, ithe, oon, imor, essa',
    adjectives:
      'Drowned, Sunken, Breathless, Green, Tideworn, Backward, Silted, Wavering, Fathomed, Pearled, Slack',
  },
  titles: 'The # Country, The Mirror of @',
  rules: {
    base: 5,
    laws: {
      mana: { flowing: 3, necromantic: 3 },
      modifiers: [{ name: 'Slow as under water', amount: -1, to: 'mortals' }],
      time: { here: HOUR, outside: 2 * HOUR },
    },
  },
  gates: { icons: ['water', 'harbour', 'bridge'], names: 'The # Pool', crossings: 'The # Reflection' },
  layOut(seed) {
    const chance = chanceOf(seed)
    const kinds = [HOUSES, TOWERS, GRAVES, WEEDS, DEEPS, HOUSES]
    const discs = spreadDiscs(
      [],
      kinds.map(() => 0),
      () => anywhere(chance, 150),
    )
    return {
      sites: discs.map(({ at }, index) => ({ at, kind: kinds[index] as SiteKind })),
      ways: linksBetween(discs).map(([from, to]) => ({
        kind: 'path',
        path: winding(chance, from.at, to.at, 30),
      })),
      groundAt: () => 'marsh',
    }
  },
}

/** All other land is silt, which can be waded like a marsh. */
const DROWNED: Partial<Record<Terrain, Terrain>> = {
  settlement: 'ruins',
  ruins: 'ruins',
  'burial ground': 'burial ground',
  water: 'water',
}

const unreflecting = realmStyle(openWater)

/** Left is right in a mirror. `groundOf` gives the ground of any style. */
export const mirrorStyle = (groundOf: (plan: Plan) => (at: Point) => Terrain | null): MapStyle => ({
  ...unreflecting,
  ground({ original, width, height }) {
    const above =
      original?.background?.kind === 'terrain' && groundOf({ ...original.background, width, height })
    return ([x, y]) => DROWNED[(above && above([width - x, y])) || 'marsh'] ?? 'marsh'
  },
  propose(plan, campaign, opener) {
    const original = campaign.maps.get(plan.original?.mapId)
    if (!original) return unreflecting.propose(plan, campaign, opener)
    const { id, width, scale } = original
    const own = unreflecting.propose(plan, campaign, opener)
    const map = { ...own.map, ...(scale && { scale }) }
    const across = ([x, y]: Point): Point => [width - x, y]
    // A twin takes no word from its original, whose name players may never learn.
    const named = namer(openWater.voice, chanceOf(`${plan.seed}/twins`), campaign)
    const crossings = [...campaign.locations.values()].flatMap((from) => {
      if (from.pin?.mapId !== id) return []
      const { names, notes } = KIND_BY_ICON[from.icon] ?? DEEPS
      const to: ProposedPlace = { name: named(names), icon: from.icon, notes, at: across(from.pin.at) }
      return { from, to, condition: { kind: 'night' as const } }
    })
    if (crossings.length === 0) return { ...own, map }
    const routes = [...campaign.routes.values()]
      .filter(({ mapId, kind }) => mapId === id && kind !== 'label' && kind !== 'border')
      .map(({ kind, size, path }) => ({ kind, size, path: path.map(across) }))
    const places = crossings.map(({ to }) => to)
    return {
      ...own,
      map,
      places,
      crossings,
      routes: routes.length > 0 ? routes : currentsBetween(places, plan.seed),
    }
  },
})

/** Joining takes time by the cube, so only so many places get a path. */
const MOST_JOINED = 60

function currentsBetween(places: ProposedPlace[], seed: string): { kind: 'path'; path: Point[] }[] {
  const chance = chanceOf(seed)
  return linksBetween(places.slice(0, MOST_JOINED).map(({ at }) => ({ at, radius: 0 }))).map(([from, to]) => {
    const [sway, row] = [distance(from.at, to.at) / 8, chance.within(0, 99)]
    return { kind: 'path', path: bowed(from.at, to.at, 12, (share) => sway * chance.noise(share, row)) }
  })
}
