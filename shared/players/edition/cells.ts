import type { Campaign, CampaignMap, Grid, Zone } from '@shared/campaign'
import { zonesOn } from '@shared/world/maps'
import type { Side } from '@shared/world/veil'

export interface OpenCells {
  grid: Grid | null
  ground: Pick<Zone, 'shape' | 'terrain'>[]
}

/** The grid, if players get it, and the painted terrain of revealed zones. Both are drawn under the fog. */
export const revealedCells = (zones: Campaign['zones'], map: CampaignMap, side: Side): OpenCells => ({
  grid: map.grid?.forPlayers ? map.grid : null,
  ground: zonesOn(zones, map, side)
    .filter(({ revealed, shape, terrain }) => revealed && terrain && shape.kind === 'cells')
    .map(({ shape, terrain }) => ({ shape, terrain })),
})
