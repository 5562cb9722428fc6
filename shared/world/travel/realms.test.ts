import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { addGeneratedMap } from '@shared/world/terrain'
import { siteOfLocation } from '@shared/world/veil'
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

it('keeps a realm’s laws on the map of one of its places', () => {
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    draft.put('maps', { id: 'faerie', name: 'Faerie', realm: true })
    const opener = draft.put('locations', { name: 'Orchard', pin: { mapId: 'faerie', at: [1, 1] } })
    const background = { kind: 'terrain', seed: 'marrow', style: 'tundra' }
    const { id } = addGeneratedMap(draft, { background, opener, furnished: false })
    draft.put('locations', { id: 'cave', name: 'Cave', parentId: opener.id, pin: { mapId: id, at: [1, 1] } })
  })
  expect(siteOfLocation(campaign, 'cave').realm.name).toBe('Faerie')
})
