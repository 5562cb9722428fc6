import { expect, it } from 'vitest'
import { emptyCampaign } from '@shared/campaign'
import { spanOf, toWholeDays } from './periods'

const { calendar } = emptyCampaign({ name: 'Fen' }).settings

it.each([
  [180, 8 * 1440],
  [0, 7 * 1440],
])('seven days from minute %d run to the midnight at %d', (start, end) => {
  expect(toWholeDays(calendar, spanOf(calendar, 'week', start))).toEqual({ start, end })
})
