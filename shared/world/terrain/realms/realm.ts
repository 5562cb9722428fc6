import { range, sortBy } from 'es-toolkit'
import type { Campaign, InputOf, Location, LocationIcon, Point, Terrain } from '@shared/campaign'
import { nearestPin } from '@shared/campaign'
import type { MapStyle, Plan, ProposedCrossing, ProposedPlace, ProposedRoute } from '../style'
import { chanceOf, SHEET, type Chance } from './sketch'

const CROSSINGS = 3
const TRIES_AT_A_NAME = 12

/** How a realm names things. Each list is written with commas. */
export interface Voice {
  /** The two halves of a coined word. */
  starts: string
  ends: string
  adjectives: string
}

/** A kind of place. In each of its names, `@` stands for a coined word and `#` for an adjective. */
export interface SiteKind {
  icon: LocationIcon
  names: string
  notes: string
}

/** All points are on the sheet. */
interface RealmLayout {
  sites: { at: Point; kind: SiteKind }[]
  ways: (ProposedRoute & { names?: string })[]
  groundAt(at: Point): Terrain
}

export interface Realm {
  name: string
  scale: MapStyle['scale']
  voice: Voice
  /** Names for the map, written as those of a `SiteKind` are. */
  titles: string
  rules: Pick<InputOf<'maps'>, 'base' | 'laws'>
  /** The ways in: the icons of the material places that suit them, and names for such a place. */
  gates: { icons: LocationIcon[]; names: string; crossings: string }
  layOut(seed: string): RealmLayout
}

/** Gives names after any of a list of patterns, and avoids those that it gave or the campaign has. */
export function namer(voice: Voice, chance: Chance, { locations }: Campaign): (patterns: string) => string {
  const taken = new Set([...locations.values()].map(({ name }) => name))
  const oneIn = (list: string): string => chance.pick(list.split(', '))
  const adjectives: string[] = []
  const adjective = (): string => {
    if (adjectives.length === 0) adjectives.push(...voice.adjectives.split(', '))
    return adjectives.splice(chance.within(0, adjectives.length), 1).join()
  }
  return (patterns) => {
    const coin = (): string =>
      oneIn(patterns)
        .replace('@', () => oneIn(voice.starts) + oneIn(voice.ends))
        .replace('#', adjective)
    let name = coin()
    for (let tries = 0; taken.has(name) && tries < TRIES_AT_A_NAME; tries++) name = coin()
    taken.add(name)
    return name
  }
}

/** The material places where a realm is best entered: its opener, then those that suit it. */
function gatesIn(campaign: Campaign, icons: LocationIcon[], chance: Chance, opener?: Location): Location[] {
  const material = [...campaign.locations.values()].filter(
    ({ id, face }) => face !== 'spirit' && !campaign.maps.get(nearestPin(campaign, id)?.mapId)?.realm,
  )
  const ranked = material.map((place) => ({
    place,
    rank: place.id === opener?.id ? -1 : (icons.includes(place.icon) ? 0 : 1) + chance.within(0, 1),
  }))
  return sortBy(ranked, ['rank']).map(({ place }) => place)
}

/** One way in is always open, and the others keep hours that any calendar has. */
const OPENINGS: ProposedCrossing['condition'][] = [null, { kind: 'night' }, { kind: 'day' }]

const tenths = (value: number): number => Math.round(value * 10) / 10

const ontoMap = ({ width, height }: Plan, [x, y]: Point): Point => [
  tenths((x * width) / SHEET.width),
  tenths(height - (y * height) / SHEET.height),
]

export const realmStyle = ({ name, scale, voice, titles, rules, gates, layOut }: Realm): MapStyle => ({
  name,
  realm: true,
  scale,
  ground({ seed, width, height }) {
    const layout = layOut(seed)
    return ([x, y]) => layout.groundAt([(x * SHEET.width) / width, (1 - y / height) * SHEET.height])
  },
  propose(plan, campaign, opener) {
    const { sites, ways } = layOut(plan.seed)
    const chance = chanceOf(`${plan.seed}/names`)
    const named = namer(voice, chance, campaign)
    const title = named(titles)
    const places = sites.map(({ at, kind: { icon, names, notes } }): ProposedPlace => ({
      name: named(names),
      icon,
      notes,
      at: ontoMap(plan, at),
    }))
    const routes = ways.map(({ names, path, ...way }) => ({
      ...way,
      name: names ? named(names) : '',
      path: path.map((at) => ontoMap(plan, at)),
    }))
    const outside = gatesIn(campaign, gates.icons, chance, opener)
    const crossings = range(CROSSINGS).map((index) => ({
      name: named(gates.crossings),
      from: outside[index] ?? { name: named(gates.names), icon: chance.pick(gates.icons) },
      to: places[Math.floor((index * places.length) / CROSSINGS)] as ProposedPlace,
      condition: OPENINGS[index],
    }))
    return { name: title, map: rules, places, zones: [], routes, crossings }
  },
})
