import { isEqual } from 'es-toolkit'
import type { Campaign, CampaignMap } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { isClear } from '@shared/world/fog'

/** A map's picture as players may see it, before its own fog is laid on. */
export interface MapForPlayers {
  map: CampaignMap
  /** The whole of a mirror, which shows over `map` wherever the fog of its original is lifted. */
  glimpse?: { mirror: CampaignMap; original: CampaignMap }
}

const unreflecting = byIdentity((map: CampaignMap): CampaignMap => {
  if (map.background?.kind !== 'terrain') return map
  const { kind, seed, style } = map.background
  return { ...map, background: { kind, seed, style } }
})

/** Unless the GM opens it, a mirror reflects only what players can see of its original now. The rest is open water. */
export function mapForPlayers({ maps }: Campaign, map: CampaignMap): MapForPlayers {
  const copy = map.background?.kind === 'terrain' ? map.background.original : undefined
  if (!copy || copy.open) return { map }
  const original = maps.get(copy.mapId)
  if (!original?.revealed) return { map: unreflecting(map) }
  // A picture that has been replaced may be the GM's own version, with the secrets marked.
  const same = (['width', 'height', 'background'] as const).every((key) => isEqual(copy[key], original[key]))
  if (same && isClear(original.fog)) return { map }
  return { map: unreflecting(map), ...(same && { glimpse: { mirror: map, original } }) }
}
