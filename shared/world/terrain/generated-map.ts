import { omit } from 'es-toolkit'
import type { CampaignMap, Draft, GeneratedBackground, Id, InputOf, Location } from '@shared/campaign'
import { LANDS } from './lands'
import type { MapStyle, Proposal, ProposedCrossing, ProposedPlace } from './style'
import { MAP_STYLES } from './styles'

export const GENERATED_SIZE = { width: 1000, height: 700 }
const TIMES_NEARER = 5

export interface MapRequest {
  background: GeneratedBackground
  /** The place whose own map it is. */
  opener?: Location
  /** Whether to add the places, routes, zones and crossings that the style proposes. */
  furnished: boolean
}

export const placeInput = (map: CampaignMap, place: ProposedPlace): Omit<InputOf<'locations'>, 'id'> => ({
  ...omit(place, ['at', 'courtId']),
  pin: { mapId: map.id, at: place.at },
  parentId: map.locationId,
})

export function furnish(
  draft: Draft,
  map: CampaignMap,
  { places, zones, routes, crossings = [] }: Proposal,
): void {
  const mapId = map.id
  const ids = new Map<object, Id>()
  for (const place of places) {
    const { id } = draft.put('locations', placeInput(map, place))
    ids.set(place, id)
    const court = draft.get('courts', place.courtId)
    if (court)
      draft.update('courts', court.id, { territory: [...court.territory, { table: 'locations', id }] })
  }
  for (const zone of zones) draft.put('zones', { ...zone, mapId })
  for (const route of routes) draft.put('routes', { ...route, mapId })
  const idOf = (end: ProposedCrossing['to']): Id =>
    'id' in end ? end.id : (ids.get(end) ?? draft.put('locations', end).id)
  for (const { from, to, ...fields } of crossings)
    draft.put('crossings', { ...fields, fromId: idOf(from), toId: idOf(to) })
}

/** The country around one place is seen from nearer than a whole region is. */
export function scaleOf({ style, setting }: GeneratedBackground): MapStyle['scale'] {
  const { scale } = MAP_STYLES[style]
  return setting && style in LANDS ? { ...scale, metresPerUnit: scale.metresPerUnit / TIMES_NEARER } : scale
}

/** A mirror is the size of what it reflects. */
export function generatedSize({ original }: GeneratedBackground): typeof GENERATED_SIZE {
  const { width, height } = original ?? GENERATED_SIZE
  return { width, height }
}

/** Adds a generated map and what lies on it. */
export function addGeneratedMap(draft: Draft, { background, opener, furnished }: MapRequest): CampaignMap {
  const style = MAP_STYLES[background.style]
  const size = generatedSize(background)
  const plan = { ...background, ...size }
  const proposal =
    !furnished && style.title
      ? { name: style.title(plan, draft.campaign), places: [], zones: [], routes: [] }
      : style.propose(plan, draft.campaign, opener)
  const map = draft.put('maps', {
    ...size,
    name: opener?.name ?? proposal.name,
    background,
    realm: style.realm,
    scale: scaleOf(background),
    locationId: opener?.id ?? null,
    ...proposal.map,
  })
  if (furnished) furnish(draft, map, proposal)
  return map
}
