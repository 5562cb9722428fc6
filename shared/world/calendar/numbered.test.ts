import { expect, it } from 'vitest'
import { fromNumbered, numberedConditionSchema, toNumbered } from '.'
import { custom } from './testing/calendars'

const calendar = custom({
  months: ['b', 'a'].map((id) => ({ id, name: id, days: 9 })),
  weekdays: ['y', 'x'].map((id) => ({ id, name: id })),
  festivals: ['f', 'g'].map((id) => ({ id, name: id, monthId: 'a', afterDay: 3 })),
})

it.each([
  [
    { kind: 'weekday', weekday: 2 },
    { kind: 'weekday', weekdayId: 'x' },
  ],
  [
    { kind: 'yearly', from: { month: 1, day: 4, festival: 0 }, to: { month: 2, day: 3, festival: 2 } },
    { kind: 'yearly', from: { monthId: 'b', day: 4 }, to: { festivalId: 'g' } },
  ],
  [
    { kind: 'all', of: [{ kind: 'night' }, { kind: 'weekday', weekday: 1 }] },
    { kind: 'all', of: [{ kind: 'night' }, { kind: 'weekday', weekdayId: 'y' }] },
  ],
])('reads and writes %j', (numbered, condition) => {
  expect(fromNumbered(calendar, numberedConditionSchema.parse(numbered))).toEqual(condition)
  expect(toNumbered(calendar, condition)).toEqual(numbered)
})

it('takes no moon for the first', () => {
  const numbered = numberedConditionSchema.parse({ kind: 'moon' })
  expect(fromNumbered(calendar, numbered)).toEqual({ kind: 'moon', moonId: 'moon', phase: 'full' })
})
