import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { bringToTable, whyNotToTable } from './sighting'

const seen = (sheets) =>
  edited(emptyCampaign({ name: 'Test', clock: 1000 }), (draft) => {
    draft.put('locations', { id: 'mill', name: 'Mill' })
    draft.put('spirits', { id: 'wisp', name: 'Wisp', sheets })
    const check = { level: 'apparition', roll: 15, bonus: 2, dc: 10 }
    draft.put('sightings', { id: 'seen', spiritId: 'wisp', locationId: 'mill', at: 180, ...check })
  })
const bring = (campaign) => edited(campaign, (draft) => bringToTable(draft, campaign.sightings.get('seen')))
const OWN = { veil: { fields: { hd: '4' } } }

it.each([[OWN], [{ mythras: { fields: { pow: 16, ins: 10, cha: 10 } } }]])(
  'sets the scene with the spirit at the level that it crossed, and keeps the sighting',
  (sheets) => {
    const { settings, spirits, sightings } = bring(seen(sheets))
    expect(settings).toMatchObject({ clock: 1000, scene: { locationId: 'mill', spiritIds: ['wisp'] } })
    expect(spirits.get('wisp').state.veil.level).toBe('apparition')
    expect(spirits.get('wisp').state.veil.until).toBeGreaterThan(1000)
    expect(sightings.get('seen').kept).toBe(true)
  },
)

it.each([
  ['Wisp has been destroyed.', (draft) => draft.update('spirits', 'wisp', { ended: true })],
  ['Wisp no longer has stats.', (draft) => draft.update('spirits', 'wisp', { sheets: {} })],
  ['Its place has been deleted.', (draft) => draft.remove('locations', ['mill'])],
])('refuses: %s', (why, change) => {
  const campaign = edited(seen(OWN), change)
  expect(whyNotToTable(campaign, campaign.sightings.get('seen'))).toBe(why)
  expect(() => bring(campaign)).toThrow(why)
})
