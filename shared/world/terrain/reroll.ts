import { isEqual, minBy, omit, once, range } from 'es-toolkit'
import {
  parseRecord,
  recordsOf,
  REFERENCES,
  type AnyRecord,
  type Campaign,
  type CampaignMap,
  type Draft,
  type GeneratedBackground,
  type Id,
  type Location,
  type Point,
  type Zone,
} from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { LinkIndex } from '@shared/world/prose'
import { furnish, placeInput } from './generated-map'
import type { Proposal, ProposedPlace } from './style'
import { isVoid, MAP_STYLES, terrainOn } from './styles'

/** Firm ground is sought at so many points along each side of a map. */
const SOUNDINGS = 100

type Furniture = 'locations' | 'zones' | 'routes'

const isFirm = (map: CampaignMap, at: Point): boolean =>
  terrainOn(map, at) !== 'water' && !isVoid(map, terrainOn(map, at))

const firmGroundOn = (map: CampaignMap): Point[] =>
  range(1, SOUNDINGS)
    .flatMap((x) =>
      range(1, SOUNDINGS).map((y): Point => [(x * map.width) / SOUNDINGS, (y * map.height) / SOUNDINGS]),
    )
    .filter((at) => isFirm(map, at))

const ringsPoint = ({ shape }: Pick<Zone, 'shape'>, at?: Point): boolean =>
  shape.kind === 'circle' && isEqual(shape.center, at)

const isOn = (map: CampaignMap, record: { mapId: Id } | Location): boolean =>
  ('mapId' in record ? record.mapId : record.pin?.mapId) === map.id

const placesOn = ({ locations }: Campaign, map: CampaignMap): Location[] =>
  [...locations.values()].filter((place) => isOn(map, place))

const isProposed = ({ places }: Proposal, { pin }: Location): boolean =>
  places.some(({ at }) => isEqual(at, pin?.at))

/** What a style proposes for a map, were it empty. Names avoid those that are taken, its own included. */
function proposalFor(campaign: Campaign, map: CampaignMap, background: GeneratedBackground): Proposal {
  const elsewhere = <R extends Location | Zone>(table: ReadonlyMap<Id, R>): Map<Id, R> =>
    new Map([...table].filter(([, record]) => !isOn(map, record)))
  return MAP_STYLES[background.style].propose(
    { ...background, width: map.width, height: map.height },
    { ...campaign, locations: elsewhere(campaign.locations), zones: elsewhere(campaign.zones) },
    campaign.locations.get(map.locationId),
  )
}

/** Removes the records that are just as they were proposed, and that nothing points at or links to. */
function clearUntouched(draft: Draft, map: CampaignMap, { places, zones, routes }: Proposal): void {
  const { campaign } = draft
  const links = new LinkIndex(campaign)
  function clear(table: Furniture, inputs: object[], isSpared?: (record: AnyRecord) => boolean): void {
    const proposed = inputs.map((input) => omit(parseRecord(table, { ...input, id: 'proposed' }), ['id']))
    const used = new Set(
      REFERENCES.filter(({ to }) => to === table).flatMap(({ from, targets }) =>
        [...recordsOf(campaign, from)].flatMap(targets),
      ),
    )
    const untouched = [...recordsOf(campaign, table)].filter(
      (record) =>
        isOn(map, record) &&
        proposed.some((each) => isEqual(each, omit(record, ['id']))) &&
        !used.has(record.id) &&
        links.mentioning(record.name).length === 0 &&
        !isSpared?.(record),
    )
    draft.remove(
      table,
      untouched.map(({ id }) => id),
    )
  }
  const onMap = (input: object): object => ({ ...input, mapId: map.id })
  clear(
    'locations',
    places.map((place) => placeInput(map, place)),
  )
  clear('routes', routes.map(onMap))
  const kept = placesOn(draft.campaign, map)
  clear('zones', zones.map(onMap), (zone) => kept.some(({ pin }) => ringsPoint(zone as Zone, pin?.at)))
}

/** Moves a place, with the round zones that are centred on it. */
function movePlace(draft: Draft, before: Campaign, map: CampaignMap, { id, pin }: Location, at: Point): void {
  if (!pin) return
  draft.update('locations', id, { pin: { ...pin, at } })
  for (const zone of before.zones.values())
    if (isOn(map, zone) && zone.shape.kind === 'circle' && ringsPoint(zone, pin.at))
      draft.update('zones', zone.id, { shape: { ...zone.shape, center: at } })
}

/** How a place that is kept finds its like among the new ones, surest first. */
const LIKENESSES: ((place: Location, site: ProposedPlace) => boolean)[] = [
  ({ pin }, { at }) => isEqual(pin?.at, at),
  (place, { name }) => place.name === name,
  (place, { icon }) => place.icon === icon,
]

/** Replaces one proposal with another. A generated place that is kept takes the site of a new one like it. */
function refurnish(draft: Draft, map: CampaignMap, was: Proposal, next: Proposal): void {
  clearUntouched(draft, map, was)
  const { campaign } = draft
  const kept = new Set(placesOn(campaign, map).filter((place) => isProposed(was, place)))
  const free = new Set(next.places)
  for (const isLike of LIKENESSES)
    for (const place of kept) {
      const site = [...free].find((each) => isLike(place, each))
      if (!site) continue
      free.delete(site)
      kept.delete(place)
      movePlace(draft, campaign, map, place, site.at)
    }
  const taken = next.places.filter((site) => !free.has(site))
  const zones = next.zones.filter((zone) => !taken.some(({ at }) => ringsPoint(zone, at)))
  furnish(draft, map, { ...next, places: [...free], zones, crossings: [] })
}

/**
 * Gives a generated map another seed. What was generated with it and never touched is generated anew, and a place
 * that would be left in the sea or the void comes ashore.
 */
export function rerollMap(draft: Draft, map: CampaignMap, seed: string): void {
  const before = draft.campaign
  const old = map.background?.kind === 'terrain' ? map.background : undefined
  const background: GeneratedBackground = { kind: 'terrain', style: 'coast', ...old, seed }
  const rerolled = draft.update('maps', map.id, { background })
  const places = placesOn(before, map)
  if (!old || old.seed === seed || places.length === 0) return

  const was = proposalFor(before, map, old)
  if (places.some((place) => isProposed(was, place)))
    refurnish(draft, map, was, proposalFor(before, map, background))

  const { campaign } = draft
  const firmGround = once(() => firmGroundOn(rerolled))
  for (const place of places) {
    const from = place.pin?.at as Point
    const hasStayed = isEqual(campaign.locations.get(place.id)?.pin, place.pin)
    if (!hasStayed || isFirm(rerolled, from) || !isFirm(map, from)) continue
    const shore = minBy(firmGround(), (at) => distance(at, from))
    if (shore) movePlace(draft, campaign, map, place, shore)
  }
}
