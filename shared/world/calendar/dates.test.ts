import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import {
  addDays,
  compareDays,
  dateOf,
  DAY,
  DEFAULT_CALENDAR,
  describeDuration,
  formatTime,
  HOUR,
  parseYearlyDay,
  parseDuration,
  parseTime,
  parseTimeOrYear,
  STARTING_CALENDAR,
  weekdayName,
} from '.'
import { anyCustomCalendar, custom, earth } from './testing/calendars'
import { formatStamp } from './testing/stamp'

const daysBetween = (calendar, from, to) => (parseTime(calendar, to) - parseTime(calendar, from)) / DAY
const weekday = (calendar, stamp) =>
  weekdayName(calendar, dateOf(calendar, parseTime(calendar, stamp)).weekday)
const london = earth(51.5, 0, 'Europe/London')
const feast = { name: 'Lantern Night', monthId: 'month-1', afterDay: 10 }

describe('a calendar of the GM’s own', () => {
  it('by default starts at minute 0 and has 360 days', () => {
    expect(formatStamp(DEFAULT_CALENDAR, 0)).toBe('1-01-01 00:00')
    expect(formatTime(DEFAULT_CALENDAR, 360 * DAY - 1)).toBe('30 Yule 1, 23:59')
    expect(formatTime(DEFAULT_CALENDAR, -1)).toBe('30 Yule −1, 23:59')
  })

  it('starts a new campaign in the year 1000', () =>
    expect(formatTime(STARTING_CALENDAR, 12 * HOUR)).toBe('1 Frost 1000, 12:00'))

  const twice = (part) => [part, part]
  it.each([
    [{ festivals: twice(feast) }, '1-1-10+2', 'Lantern Night (2) 1'],
    [{ months: Array(12).fill({ name: 'Rain', days: 30 }) }, '1-2-5', '5 Rain (2) 1'],
    [{ eras: [1, 40].map((start) => ({ name: 'AR', start })) }, '42-1-1', '1 Frost 3 AR (2)'],
    [
      { weeksRestart: true, weeks: twice({ name: 'Dark' }), weekdays: twice({ name: 'Rest' }) },
      '1-1-4',
      'Rest (2), Dark (2), Frost 1',
    ],
  ])('writes namesakes apart, so that a date reads back as the same day (%#)', (fields, stamp, written) => {
    const calendar = custom(fields)
    const time = parseTime(calendar, stamp)
    expect(formatTime(calendar, time)).toBe(`${written}, 12:00`)
    expect(parseTime(calendar, written)).toBe(time)
  })

  it('starts the second month on day 32 when a festival follows day 10 of the first', () => {
    const calendar = custom({ festivals: [feast] })
    expect([9, 10, 11, 31].map((days) => formatStamp(calendar, days * DAY))).toEqual([
      '1-01-10 00:00',
      '1-01-10+1 00:00',
      '1-01-11 00:00',
      '1-02-01 00:00',
    ])
    expect(formatTime(calendar, 10 * DAY)).toBe('Lantern Night 1, 00:00')
  })

  it('leaves a festival out of the week unless it has a weekday', () => {
    const week = (inWeek) =>
      ['1-1-10', '1-1-10+1', '1-1-11'].map((stamp) =>
        weekday(custom({ festivals: [{ ...feast, inWeek }] }), stamp),
      )
    expect(week(false)).toEqual(['Wellday', undefined, 'Thornday'])
    expect(week(true)).toEqual(['Wellday', 'Thornday', 'Fireday'])
  })

  it('has 360 days from the year −1 to the year 1, or 720 with a year zero', () => {
    expect([false, true].map((yearZero) => daysBetween(custom({ yearZero }), '-1-1-1', '1-1-1'))).toEqual([
      360, 720,
    ])
  })

  it('counts leap years from the year that the rule names', () => {
    const calendar = custom({ festivals: [{ ...feast, leap: { every: 3, from: 2 } }] })
    expect([1, 2, 3, 4, 5].map((year) => daysBetween(calendar, `${year}-1-1`, `${year + 1}-1-1`))).toEqual([
      360, 361, 360, 360, 361,
    ])
  })

  it('numbers the years of an era from 1, or from 0', () => {
    const calendar = custom({
      eras: [
        { name: 'NR', start: 900, yearZero: true },
        { name: 'AR', start: 500 },
      ],
    })
    expect(
      [499, 500, 899, 900].map((year) => formatTime(calendar, parseTime(calendar, `${year}-1-1`))),
    ).toEqual(['499 (no era)', '1 AR', '400 AR', '0 NR'].map((year) => `1 Frost ${year}, 12:00`))
  })

  it.each([
    ['30-9-14', '14 Harvest 30 (no era)'],
    ['990-9-14', '14 Harvest 990 (no era)'],
    ['-30-9-14', '14 Harvest −30'],
  ])('writes %s, before the first era, so that it reads back whatever the clock says', (stamp, written) => {
    const calendar = custom({ eras: [{ name: 'AR', start: 1001 }] })
    const time = parseTime(calendar, stamp)
    expect(formatTime(calendar, time)).toBe(`${written}, 12:00`)
    for (const clock of ['30-1-1', '1021-1-1', '1990-1-1'])
      expect(parseTime(calendar, written, parseTime(calendar, clock))).toBe(time)
  })

  it('refuses a festival on no day, and a leap rule whose cycles do not nest', () => {
    expect(() => custom({ festivals: [{ ...feast, afterDay: 31 }] })).toThrow('which the calendar lacks')
    expect(() => custom({ festivals: [{ ...feast, leap: { every: 4, except: 6 } }] })).toThrow('multiple')
  })

  it('round-trips any time in any calendar, in both spellings', () => {
    fc.assert(
      fc.property(
        anyCustomCalendar,
        fc.oneof(fc.integer({ min: -3e5, max: 3e5 }), fc.integer({ min: -3e8, max: 3e8 })),
        (calendar, time) => {
          expect(parseTime(calendar, formatStamp(calendar, time))).toBe(time)
          expect(parseTime(calendar, formatTime(calendar, time))).toBe(time)
        },
      ),
      { numRuns: 500 },
    )
  })

  it('follows each day with a later date and the next weekday', () => {
    fc.assert(
      fc.property(anyCustomCalendar, (any) => {
        const calendar = { ...any, weeksRestart: false }
        const dates = Array.from({ length: 200 }, (_, days) => dateOf(calendar, (days - 100) * DAY))
        dates
          .slice(1)
          .forEach((date, index) =>
            expect(date.year - dates[index].year || compareDays(date, dates[index])).toBeGreaterThan(0),
          )
        const weekdays = dates.flatMap(({ weekday }) => weekday ?? [])
        expect(weekdays.slice(1)).toEqual(
          weekdays.slice(0, -1).map((day) => (day % calendar.weekdays.length) + 1),
        )
      }),
    )
  })
})

describe('the Earth calendar', () => {
  it('agrees with JavaScript’s dates', () => {
    const utc = earth(0, 0)
    const unixEpoch = parseTime(utc, '1970-1-1 00:00')
    fc.assert(
      fc.property(fc.integer({ min: -1e9, max: 1e9 }), (minutes) => {
        const expected = new Date(minutes * 60_000)
        expect(dateOf(utc, unixEpoch + minutes)).toMatchObject({
          year: expected.getUTCFullYear(),
          month: expected.getUTCMonth() + 1,
          day: expected.getUTCDate(),
          weekday: expected.getUTCDay() || 7,
          timeOfDay: expected.getUTCHours() * HOUR + expected.getUTCMinutes(),
        })
      }),
    )
  })

  it('skips an hour in spring and repeats one in autumn', () => {
    expect(formatStamp(london, parseTime(london, '2026-3-29 00:59') + 1)).toBe('2026-03-29 02:00')
    expect(formatStamp(london, parseTime(london, '2026-10-25 01:30') + HOUR)).toBe('2026-10-25 01:30 again')
    const eve = parseTime(london, '2026-3-28 12:00')
    expect(addDays(london, eve, 1) - eve).toBe(23 * HOUR)
  })

  it.each([
    ['Europe/London', '2026-10-24'],
    ['America/Sao_Paulo', '2018-11-3'],
    ['Pacific/Apia', '2011-12-29'],
    ['Australia/Lord_Howe', '2026-4-4'],
    ['America/New_York', '1883-11-17'],
  ])('round-trips every minute as the clocks change in %s', (timeZone, eve) => {
    const calendar = earth(0, 0, timeZone)
    const times = Array.from({ length: 2 * DAY }, (_, minute) => parseTime(calendar, eve) + minute)
    expect(times.filter((time) => parseTime(calendar, formatStamp(calendar, time)) !== time)).toEqual([])
  })
})

describe('reading a date', () => {
  it.each([
    ['1021-9-14 03:30'],
    [' 14  harvest 1021,  3:30 '],
    ['1021-09-14T03:30'],
    ['14 Harvest 03:30'],
    ['03:30'],
  ])('accepts “%s”', (text) => {
    const time = (1020 * 360 + 8 * 30 + 13) * DAY + 210
    expect(parseTime(DEFAULT_CALENDAR, text, time + 5)).toBe(time)
  })

  it.each([
    [DEFAULT_CALENDAR, '1-13-1 12:00', 'There is no month 13: this calendar has 12 months.'],
    [DEFAULT_CALENDAR, '1-2-31 12:00', 'There is no day 31 in Thaw of the year 1: it has 30 days.'],
    [DEFAULT_CALENDAR, '1-1-0', 'There is no day 0'],
    [DEFAULT_CALENDAR, '0-1-1', 'no year 0'],
    [DEFAULT_CALENDAR, '1-1-1 12:60', 'not a time of day'],
    [DEFAULT_CALENDAR, '1-1-1 24:00', 'There is no 24:00'],
    [DEFAULT_CALENDAR, '03:30', 'not a date'],
    [DEFAULT_CALENDAR, `${'9'.repeat(400)}-1-1`, 'years run from'],
    [
      custom({ festivals: [{ ...feast, leap: { every: 4 } }] }),
      'Lantern Night 3',
      'The year 3 does not have Lantern Night.',
    ],
    [london, '1900-2-29', 'it has 28 days'],
    [london, '2026-3-29 01:30', 'the clocks went forward'],
    [london, '2026-6-1 01:30 again', 'only once'],
  ])('says why a date is lacking (%#)', (calendar, text, why) =>
    expect(() => parseTime(calendar, text)).toThrow(why),
  )

  it.each([
    ['14 Harvest 22', '1022-09-14'],
    ['14 Harvest 400', '1400-09-14'],
    ['14 Harvest 1022', '1022-09-14'],
    ['14 Harvest 990', '990-09-14'],
    ['14 Harvest -3', '-3-09-14'],
    ['22-9-14', '22-09-14'],
  ])('in 21 AR, which is 1021, takes “%s” for %s', (text, date) => {
    const calendar = custom({ eras: [{ name: 'AR', start: 1001 }] })
    const near = parseTime(calendar, '1 Frost 21 AR')
    expect(formatStamp(calendar, parseTime(calendar, text, near))).toBe(`${date} 12:00`)
  })

  it.each([
    ['640', '640-01-01'],
    [' −300 ', '-300-01-01'],
    ['3 AR', '1003-01-01'],
    ['14 Harvest', '1021-09-14'],
  ])('where a year alone will do, takes “%s” for %s', (text, date) => {
    const calendar = custom({ eras: [{ name: 'AR', start: 1001 }] })
    const near = parseTime(calendar, '1 Frost 21 AR')
    expect(formatStamp(calendar, parseTimeOrYear(calendar, text, near))).toBe(`${date} 12:00`)
  })

  it('takes a leap day as a day of the year', () => {
    expect(parseYearlyDay(london, '29 february')).toEqual({ monthId: 'earth-month-2', day: 29 })
    expect(() => parseYearlyDay(london, '2-30')).toThrow('February has 29 days.')
  })
})

describe('a length of time', () => {
  const read = (text) => parseDuration(DEFAULT_CALENDAR, text, 0)
  it.each([
    ['2h 30m', 150],
    ['1.5 Hours', 90],
    ['3 days, 1 min', 4321],
    ['2 weeks', 20_160],
    ['1 day and 2 hours', 1560],
  ])('reads “%s”', (text, minutes) => expect(read(text)).toBe(minutes))
  it.each(['', '10', '3 moons', '-2h', '0m', '1,5 hours', '1h '.repeat(500)])('refuses “%s”', (text) =>
    expect(() => read(text)).toThrow(InputError),
  )

  const tenDayWeek = custom({ weekdays: [...'ABCDEFGHIJ'].map((name) => ({ name })) })
  it.each([
    [tenDayWeek, '1-1-1', '1 week', 10],
    [DEFAULT_CALENDAR, '1-12-5', '2 mo 1 day', 61],
    [DEFAULT_CALENDAR, '-1-6-1', '1 year', 360],
    [custom({ festivals: [feast] }), '1-1-1', '1 month', 31],
    [custom({ festivals: [feast] }), '1-1-10+1', '1 year', 361],
    [london, '2023-2-1', '1 month', 28],
    [london, '2024-1-31', '1 month', 29],
    [london, '2023-1-1', '1.5 months', 45],
    [london, '2023-3-1', '1 year', 366],
  ])('goes by the calendar (%#)', (calendar, from, text, days) =>
    expect(parseDuration(calendar, text, parseTime(calendar, from))).toBe(days * DAY),
  )
  it('has no weeks where there are no weekdays', () =>
    expect(() => parseDuration(custom({ weekdays: [] }), '1 week', 0)).toThrow('no weeks'))

  it('round-trips', () => {
    expect(describeDuration(2 * DAY + 61)).toBe('2 days 1 hour 1 minute')
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e8 }), (minutes) => read(describeDuration(minutes)) === minutes),
    )
  })
})
