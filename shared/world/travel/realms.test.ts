import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { addGeneratedMap } from '@shared/world/terrain'
import { groundOf } from './ground'

it.each([
  ['adrift', true],
  ['underworld', true],
  ['tundra', false],
])('the empty parts of the %s style bar the way: %s', (style, barred) => {
  const background = { kind: 'terrain', seed: 'marrow', style }
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) =>
    addGeneratedMap(draft, { background, furnished: false }),
  )
  const [map] = campaign.maps.values()
  const found = Array.from({ length: 70 }, (_, step) => [step * 14, step * 10]).map(groundOf(campaign, map))
  expect([found.includes('void or solid rock'), found.includes('barren')]).toEqual([barred, !barred])
})
