import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { DAY } from '@shared/world/calendar'
import { dailyLows, forecast } from '.'
import { world } from './testing/worlds'

const DAYS = 8
const PLACES = ['fen', 'mill', 'weir']

const change = fc.record({
  reason: fc.constant('A rite'),
  locationId: fc.constantFrom(...PLACES),
  amount: fc.integer({ min: -12, max: 4 }),
  start: fc.oneof(
    fc.nat(DAYS * DAY),
    fc.nat(DAYS).map((day) => day * DAY),
  ),
  duration: fc.constantFrom(null, 90, 3 * DAY),
  fading: fc.boolean(),
})

it('agrees with the forecast after each Veil change, though it remembers what it read before', () => {
  const unchanged = world({ locations: { fen: {}, mill: { parentId: 'fen' }, weir: {} } })
  fc.assert(
    fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
      const campaign = edited(unchanged, (draft) => changes.map((each) => draft.put('veilChanges', each)))
      const { outlooks } = forecast(campaign, { start: 0, end: DAYS * DAY, by: 'day', locationIds: PLACES })
      for (const [id, { lows, lowsAt }] of outlooks)
        for (const [day, dc] of lows.entries())
          expect(dailyLows(campaign)(id, day)).toMatchObject({ dc, start: lowsAt[day] })
    }),
  )
})
