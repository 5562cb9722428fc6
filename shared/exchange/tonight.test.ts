import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { currentSession, pin } from '@shared/story/sessions'
import { valueChanges } from '.'
import { writeGeoJson } from './export/geojson'
import { blankCampaign, exportAs, importCsv, importFiles } from './testing/importing'

const pinnedNames = (campaign) =>
  currentSession(campaign).pins.map(({ table, id }) => campaign[table].get(id).name)

const ROSTER = 'name,type,tonight\nWisp,ghost,yes\nHag,ghost,no\nBog,ghost,yes\n'

it('pins the rows that say so, writes them back, and changes nothing the second time', async () => {
  const { campaign } = await importCsv(ROSTER)
  expect(pinnedNames(campaign)).toEqual(['Wisp', 'Bog'])
  expect((await importCsv(ROSTER, { into: campaign })).diff).toEqual([])
  expect(pinnedNames((await importCsv(await exportAs('csv', campaign))).campaign)).toEqual(['Wisp', 'Bog'])
})

it('makes no session, and writes no column, while nothing is pinned', async () => {
  const { campaign } = await importCsv('name,type,tonight\nHag,ghost,no\n')
  expect(campaign.sessions.size).toBe(0)
  expect(await exportAs('csv', campaign)).not.toContain('tonight')
})

it('previews a change of pin as an update, and leaves a blank cell’s pin alone', async () => {
  const { campaign: into } = await importCsv(ROSTER)
  const { campaign, records } = await importCsv('name,type,tonight\nWisp,ghost,no\nBog,ghost,\n', { into })
  expect(pinnedNames(campaign)).toEqual(['Bog'])
  expect(records.map(({ action }) => action)).toEqual(['update', 'same'])
  expect(valueChanges(into, campaign, 'spirits', records[0].id)).toEqual([
    { label: 'Pinned for tonight', before: 'Yes', after: 'No' },
  ])
})

it('carries the pins of locations and zones through GeoJSON', async () => {
  const campaign = edited(blankCampaign(), (draft) => {
    const mapId = draft.put('maps', { id: 'map', name: 'Coast' }).id
    for (const id of ['Fen', 'Mill']) draft.put('locations', { id, name: id, pin: { mapId, at: [1, 1] } })
    const shape = { kind: 'circle', center: [5, 5], radius: 2 }
    draft.put('zones', { id: 'Mist', name: 'Mist', mapId, shape })
    pin(draft, [
      { table: 'locations', id: 'Mill' },
      { table: 'zones', id: 'Mist' },
    ])
  })
  const back = await importFiles({ 'map.geojson': writeGeoJson(campaign, campaign.maps.get('map')) })
  expect(pinnedNames(back.campaign)).toEqual(['Mill', 'Mist'])
})
