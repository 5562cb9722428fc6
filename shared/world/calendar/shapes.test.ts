import fc from 'fast-check'
import { range } from 'es-toolkit'
import { expect, it } from 'vitest'
import {
  CALENDAR_SHAPES,
  DAY,
  dateOf,
  formatDate,
  keepingDay,
  leapRuleOf,
  leapsBefore,
  moonsAt,
  occurrences,
  parsePeriod,
  parseTime,
  turnAfter,
  turnsBy,
  usualKeep,
  yearOf,
} from '.'
import { anyCustomCalendar, custom } from './testing/calendars'

const [, seasons, tendays, , lunar] = CALENDAR_SHAPES.map(({ make }) => make())

it('writes and reads a date by its named week', () => {
  expect([0, 17, 279, 280, 293, 294].map((days) => formatDate(seasons, days * DAY))).toEqual([
    'Day 1, Week 1, Season 1 1',
    'Day 4, Week 3, Season 1 1',
    'Day 7, Week 8, Season 5 1',
    'Day 1, Holy week 1, Festival 1',
    'Day 7, Holy week 2, Festival 1',
    'Day 1, Week 1, Season 1 2',
  ])
  for (const text of ['day 4 week 3 season 2 1625', 'Day 4,Week 3, Season 2, 1625', '18 Season 2 1625'])
    expect(parseTime(seasons, text)).toBe(parseTime(seasons, '1625-2-18'))
})

it('offers to keep distances in a new shape, where dates would pile up on its last day', () =>
  expect([seasons, custom({ weeksRestart: true })].map((to) => usualKeep(custom(), to))).toEqual([
    'distances',
    'dates',
  ]))

it('starts each month on the same weekday if the weeks restart', () => {
  const second = (weeksRestart) => dateOf(custom({ weeksRestart, firstWeekday: 2 }), 30 * DAY).weekday
  expect([second(false), second(true)]).toEqual([5, 3])
})

it('keeps a festival month out of the weeks, of monthly events and of lengths in months', () => {
  const at = (text) => parseTime(tendays, text)
  expect(dateOf(tendays, at('6 Festival 4')).weekday).toBeNull()
  expect(() => at('6 Festival 5')).toThrow('it has 5 days')
  const monthly = { when: { kind: 'monthly', day: 2, at: 0 }, duration: 1 }
  expect(occurrences(tendays, monthly, { start: 0, end: 365 * DAY })).toHaveLength(12)
  const next = (from, period) =>
    formatDate(tendays, turnAfter(tendays, at(from), parsePeriod(tendays, period, at(from)), 1))
  expect([next('3-12-20', '1 month'), next('3-13-2', '1 year')]).toEqual(['20 Month 1 4', '2 Festival 4'])
})

it('has a leap month in seven years of nineteen, and a moon that keeps to the months', () => {
  expect(range(1, 20).filter((year) => yearOf(lunar, year).dates.length === 384)).toEqual([
    3, 6, 8, 11, 14, 17, 19,
  ])
  expect(() => parseTime(lunar, '1 Leap month 4')).toThrow('The year 4 does not have Leap month.')
  expect(moonsAt(lunar, parseTime(lunar, '1901-1-1'))[0].phase).toBe('new')
})

it('lets each leap rule overrule those before it', () => {
  const step = fc.record({ every: fc.integer({ min: 1, max: 12 }), from: fc.nat(2), skips: fc.boolean() })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 4 }), fc.integer({ min: -500, max: 500 }), (steps, year) => {
      const deciding = steps.findLast(({ every, from }) => (year - from) % every === 0)
      const rule = leapRuleOf(steps)
      expect(leapsBefore(rule, year + 1) - leapsBefore(rule, year)).toBe(Number(deciding?.skips === false))
    }),
  )
})

it('refuses leap rules that take too long to repeat, and a year with no ordinary month', () => {
  const leap = { every: 997, others: [{ every: 991 }] }
  expect(() => custom({ months: [{ name: 'Only', days: 9, leap }] })).toThrow('years to repeat')
  expect(() => custom({ months: [{ name: 'Only', days: 9, festival: true }] })).toThrow('no festival')
})

it('counts the turns of a monthly debt alike in one stride or many', () => {
  fc.assert(
    fc.property(anyCustomCalendar, fc.nat(60), fc.integer({ min: 1, max: 4 }), (calendar, day, months) => {
      const start = day * DAY
      const period = keepingDay(calendar, start, { months })
      const third = range(3).reduce((turn) => turnAfter(calendar, turn, period, 1), start)
      expect(turnAfter(calendar, start, period, 3)).toBe(third)
      expect([third - 1, third].map((time) => turnsBy(calendar, start, period, time))).toEqual([3, 4])
    }),
  )
})

it.each(CALENDAR_SHAPES)('puts the equinoxes half a year apart: $label', ({ make }) => {
  const { months, equinoxes } = make()
  const daysIn = (some) => some.reduce((sum, { days }) => sum + days, 0)
  const [spring, autumn] = equinoxes.map(
    ({ monthId, day }) =>
      day +
      daysIn(
        months.slice(
          0,
          months.findIndex(({ id }) => id === monthId),
        ),
      ),
  )
  expect(Math.abs(autumn - spring - daysIn(months) / 2)).toBeLessThan(3)
})
