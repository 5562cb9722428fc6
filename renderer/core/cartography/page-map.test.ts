import { expect, it, vi } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { edited } from '@shared/campaign'
import { brushFog, resetFog } from '@shared/world/fog'
import { printPageMap } from './page-map'

vi.mock('./print', () => ({ MARGIN: 20, printMap: async () => new Uint8Array(1) }))

const fogged = edited(fenCampaign(), (draft) => {
  draft.update('maps', 'map', { revealed: true })
  draft.update('locations', 'village', { revealed: true })
  resetFog(draft, 'map', false)
})
const glimpsed = edited(fogged, (draft) =>
  brushFog(draft, 'map', { path: [[250, 150]], radius: 5, lifts: true }),
)

it.each([{ mapId: 'map' }, { locationId: 'village' }])(
  'leaves a wholly fogged map out of the players’ print: %o',
  async (view) => {
    const print = (campaign, edition) => printPageMap(campaign, view, { time: 0, edition })
    expect(await print(fogged, 'player')).toBeNull()
    expect(await print(glimpsed, 'player')).not.toBeNull()
    expect(await print(fogged, 'gm')).not.toBeNull()
  },
)
