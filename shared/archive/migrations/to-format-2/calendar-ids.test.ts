import { expect, it } from 'vitest'
import { calendarIds } from './calendar-ids'

const calendar = {
  kind: 'custom',
  months: [
    { name: 'Wet', days: 9 },
    { name: 'Dry', days: 9 },
  ],
  weekdays: ['Work', 'Rest'],
  festivals: ['Eve', 'Feast'].map((name) => ({ name, month: 2, afterDay: 3 })),
  moons: [{ id: 'red' }, { id: 'white' }],
  seasons: [{ start: { month: 2, day: 1, festival: 0 } }],
  equinoxes: [{ month: 2, day: 3, festival: 2 }],
}

it('gives the parts of a calendar ids, and has the others point at them', () => {
  expect(calendarIds({ settings: [{ calendar }] }).settings[0].calendar).toEqual({
    ...calendar,
    months: [
      { id: 'month-1', name: 'Wet', days: 9 },
      { id: 'month-2', name: 'Dry', days: 9 },
    ],
    weekdays: [
      { id: 'weekday-1', name: 'Work' },
      { id: 'weekday-2', name: 'Rest' },
    ],
    festivals: [
      { id: 'festival-1', name: 'Eve', monthId: 'month-2', afterDay: 3 },
      { id: 'festival-2', name: 'Feast', monthId: 'month-2', afterDay: 3 },
    ],
    seasons: [{ start: { monthId: 'month-2', day: 1 } }],
    equinoxes: [{ festivalId: 'festival-2' }],
  })
})

it.each([
  [calendar, { kind: 'weekly', weekday: 2 }, { kind: 'weekly', weekdayId: 'weekday-2' }],
  [calendar, { kind: 'moon', moonId: null }, { kind: 'moon', moonId: 'red' }],
  [calendar, { kind: 'moon', moonId: 'lost' }, { kind: 'moon', moonId: 'red' }],
  [calendar, { kind: 'moon', moonId: 'white' }, { kind: 'moon', moonId: 'white' }],
  [
    { kind: 'earth' },
    { kind: 'yearly', on: { month: 2, day: 29, festival: 0 } },
    { kind: 'yearly', on: { monthId: 'earth-month-2', day: 29 } },
  ],
])('points an event at its part (%#)', (within, when, expected) => {
  expect(calendarIds({ settings: [{ calendar: within }], events: [{ when }] }).events).toEqual([
    { when: expected },
  ])
})

it.each(['locations', 'zones', 'crossings'])('rewrites the conditions of %s, in the trash too', (table) => {
  const stored = (clause) => {
    const record = { condition: { kind: 'all', of: [{ kind: 'night' }, clause] } }
    return {
      [table]: [record, { condition: null }],
      trash: [{ changes: [{ table, before: record, after: null }] }],
    }
  }
  expect(calendarIds(stored({ kind: 'weekday', weekday: 1 }))).toEqual(
    stored({ kind: 'weekday', weekdayId: 'weekday-1' }),
  )
})
