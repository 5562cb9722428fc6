import { expect, it } from 'vitest'
import { custom } from '@shared/world/calendar/testing/calendars'
import { readLocation } from '@shared/world/veil'
import { world } from '@shared/world/veil/testing/worlds'
import { veilTableCsv } from '.'
import { importCsv } from './testing/importing'

it('counts a condition’s weekday by the calendar of the campaign, on the way in and out', async () => {
  const calendar = custom({ weekdays: ['Work', 'Rest'].map((name) => ({ id: name, name })) })
  const cell = '"{""kind"":""weekday"",""weekday"":2}"'
  const { campaign } = await importCsv(`location,shift,condition\nMill,-2,${cell}`, {
    into: world({ settings: { calendar } }),
    as: 'locations',
  })
  const [location] = campaign.locations.values()
  expect(location.condition).toEqual({ kind: 'weekday', weekdayId: 'Rest' })
  expect(veilTableCsv(campaign, [{ location, reading: readLocation(campaign, location.id) }])).toContain(cell)
})
