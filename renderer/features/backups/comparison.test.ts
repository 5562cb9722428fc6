import { expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { edited } from '@shared/campaign'
import { compareCampaigns, compareFields } from './comparison'

const backup = fenCampaign()
const current = edited(backup, (draft) => {
  draft.put('notes', { name: 'New' })
  draft.update('spirits', 'wisp', { trueName: 'Ael', locationId: 'village', tags: ['fen', 'shy'] })
  draft.remove('zones', ['mire'])
})
const different = compareCampaigns(backup, current).filter(({ status }) => status !== 'same')

it('lists what was deleted, then changed, then added', () => {
  expect(different.map(({ name, status }) => [name, status])).toEqual([
    ['Mire', 'deleted'],
    ['Sídhe Wisp', 'changed'],
    [backup.maps.get('map').name, 'rearranged'],
    ['New', 'added'],
  ])
})

it('marks a map when a pin on it has moved, but not when a place was only renamed', () => {
  const mapAfter = (patch) =>
    compareCampaigns(
      backup,
      edited(backup, (draft) => draft.update('locations', 'village', patch)),
    ).find(({ table }) => table === 'maps').status
  expect(mapAfter({ pin: { mapId: 'map', at: [1, 1] } })).toBe('rearranged')
  expect(mapAfter({ name: 'Town' })).toBe('same')
})

it('gives the fields that differ in words, with names for ids', () => {
  expect(compareFields(different[1], backup, current)).toEqual([
    { label: 'Tags', earlier: '', now: 'fen, shy' },
    { label: 'Location', earlier: 'Crypt', now: 'Village' },
    { label: 'True name', earlier: '', now: 'Ael' },
  ])
})

it('gives a campaign time as a date', () => {
  const [earlier, now] = [0, 90].map((clock) => edited(backup, (draft) => draft.updateSettings({ clock })))
  expect(compareFields(compareCampaigns(earlier, now)[0], earlier, now)).toEqual([
    {
      label: 'Clock',
      earlier: expect.stringMatching(/1 Frost.*00:00/),
      now: expect.stringMatching(/1 Frost.*01:30/),
    },
  ])
})

it('names a bond by its kind and its two sides', () => {
  const bound = edited(backup, (draft) => {
    const { id } = draft.put('mortals', { name: 'Edda' })
    draft.put('bonds', { kind: 'possession', spiritId: 'wisp', mortalId: id, since: 0 })
  })
  expect(compareCampaigns(bound, backup).map(({ name }) => name)).toContain('Possession: Sídhe Wisp and Edda')
})

it('names a relation by its sentence, and shows references by name', () => {
  const [wisp, village] = [
    { table: 'spirits', id: 'wisp' },
    { table: 'locations', id: 'village' },
  ]
  const { name } = backup.locations.get('village')
  const related = edited(backup, (draft) => {
    draft.put('courts', { name: 'Reeds', territory: [village, { table: 'zones', id: 'mire' }] })
    draft.put('relations', { from: wisp, label: 'guards', to: village })
  })
  const [court, relation] = compareCampaigns(related, backup)
  const fields = (record) =>
    compareFields(record, related, backup).map(({ label, earlier }) => `${label}: ${earlier}`)
  expect(relation.name).toBe(`Sídhe Wisp guards ${name}`)
  expect(fields(relation)).toEqual(['From: Sídhe Wisp', 'Label: guards', `To: ${name}`])
  expect(fields(court)).toContain(`Territory: ${name}, Mire`)
})
