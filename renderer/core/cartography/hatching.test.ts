import { expect, it } from 'vitest'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { hatchingsOf } from './hatching'
import { DEFAULT_LAYERS } from './scene'

it('explains the hatching that a map takes from the zones around its location', () => {
  const campaign = world({
    maps: { crypt: { locationId: 'Chapel' } },
    locations: { Chapel: { pin: pin(50, 50) } },
    zones: { Churchyard: { holy: true }, Ring: { sacred: true, face: 'spirit' } },
  })
  const labelsOn = (side) =>
    hatchingsOf({ campaign, map: campaign.maps.get('crypt'), side, layers: DEFAULT_LAYERS }).map(
      ({ label }) => label,
    )
  expect(labelsOn('material')).toEqual(['Holy ground'])
  expect(labelsOn('spirit')).toEqual(['Holy ground', 'Place of power'])
})
