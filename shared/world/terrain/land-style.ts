import { seeded } from '@shared/base/dice'
import { COVERS } from './covers'
import type { Land } from './lands'
import { proposeRegion, regionName } from './region'
import { createRelief } from './relief'
import type { MapStyle } from './style'
import { coverOf } from './terrain'

export const landStyle = (land: Land): MapStyle => ({
  name: land.name,
  realm: false,
  scale: { metresPerUnit: land.kilometresAcross, unit: 'km' },
  ground(plan) {
    const coverAt = coverOf(createRelief(seeded(plan.seed), plan, land), land)
    return (at) => COVERS[coverAt(at)].terrain
  },
  title: (plan, campaign) => regionName(plan, land, campaign),
  propose: (plan, campaign) => proposeRegion(plan, land, campaign),
})
