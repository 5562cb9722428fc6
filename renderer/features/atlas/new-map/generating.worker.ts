import { expose } from 'comlink'
import { Draft, type Campaign, type CampaignMap, type Diff, type Id } from '@shared/campaign'
import { addGeneratedMap, type MapRequest } from '@shared/world/terrain'
import { rerollMap } from '@shared/world/terrain/reroll'

export interface Generated {
  mapId: Id
  diff: Diff
}

const generator = {
  add(campaign: Campaign, request: MapRequest): Generated {
    const draft = new Draft(campaign)
    return { mapId: addGeneratedMap(draft, request).id, diff: draft.finish() }
  },

  reroll(campaign: Campaign, map: CampaignMap, seed: string): Generated {
    const draft = new Draft(campaign)
    rerollMap(draft, map, seed)
    return { mapId: map.id, diff: draft.finish() }
  },
}

export type MapGenerator = typeof generator

expose(generator)
