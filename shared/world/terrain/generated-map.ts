import type { CampaignMap, Draft, GeneratedBackground, Id, Location } from '@shared/campaign'
import type { Proposal, ProposedPlace } from './style'
import { MAP_STYLES } from './styles'

export const GENERATED_SIZE = { width: 1000, height: 700 }

export interface MapRequest {
  background: GeneratedBackground
  /** The place whose own map it is. */
  opener?: Location
  /** Makes a realm even of a material style. */
  realm?: boolean
  /** Whether to add the places, routes, zones and crossings that the style proposes. */
  furnished: boolean
}

function furnish(draft: Draft, map: CampaignMap, { places, zones, crossings = [] }: Proposal): void {
  const mapId = map.id
  const ids = new Map<ProposedPlace, Id>()
  for (const place of places) {
    const { at, ...fields } = place
    ids.set(place, draft.put('locations', { ...fields, pin: { mapId, at }, parentId: map.locationId }).id)
  }
  for (const zone of zones) draft.put('zones', { ...zone, mapId })
  const idOf = (end: ProposedPlace | Location): Id => ('id' in end ? end.id : (ids.get(end) as Id))
  for (const { from, to, ...fields } of crossings)
    draft.put('crossings', { ...fields, fromId: idOf(from), toId: idOf(to) })
}

/** Adds a generated map and what lies on it. */
export function addGeneratedMap(
  draft: Draft,
  { background, opener, realm, furnished }: MapRequest,
): CampaignMap {
  const style = MAP_STYLES[background.style]
  const proposal = style.propose({ ...background, ...GENERATED_SIZE }, draft.campaign, opener)
  const map = draft.put('maps', {
    ...GENERATED_SIZE,
    name: opener?.name ?? proposal.name,
    background,
    realm: realm || style.realm,
    scale: style.scale,
    locationId: opener?.id ?? null,
  })
  if (furnished) furnish(draft, map, proposal)
  return map
}
