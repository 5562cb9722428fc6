import type { Campaign, CampaignMap, Pin } from '@shared/campaign'
import { inSight, playerEdition } from '@shared/players/edition'
import { byIdentity } from '@shared/base/memo'
import { DEFAULT_RULES } from '@shared/rules'
import type { Side } from '@shared/world/veil'
import { DEFAULT_LAYERS, type MapScene } from './scene'

/** The pins of a campaign and the party, with no figures, zones or spirits. */
export function bareScene(
  campaign: Campaign,
  { map, side }: { map: CampaignMap; side: Side },
  party: Pin | null,
): MapScene {
  const { settings } = campaign
  return {
    campaign: { ...campaign, settings: { ...settings, scene: { ...settings.scene, party } } },
    rules: DEFAULT_RULES,
    map,
    side,
    time: settings.clock,
    shading: null,
    opacity: 0,
    layers: {
      ...DEFAULT_LAYERS,
      zones: false,
      ground: false,
      territory: false,
      spirits: false,
      crossings: false,
    },
  }
}

const knownOf = byIdentity(playerEdition)

/** One of the GM's scenes as players may see it, taken from the player edition; null if its map is hidden. */
export function sceneForPlayers({ campaign, map: { id }, side, layers }: MapScene): MapScene | null {
  const known = knownOf(campaign)
  const map = known.maps.get(id)
  if (!map) return null
  const { party } = campaign.settings.scene
  const bare = bareScene(
    known,
    { map, side },
    layers.party && party && inSight(campaign, party) ? party : null,
  )
  return { ...bare, layers: { ...bare.layers, names: layers.names } }
}
