import { describe, expect, it } from 'vitest'
import {
  conditionSchema,
  DAY,
  dayOf,
  DEFAULT_CALENDAR,
  describeDaylight,
  daylightOn,
  holds,
  isNight,
  moonsAt,
  nextDawn,
  nextDusk,
  occurrences,
  parseTime,
  PHASES,
  recurrenceSchema,
  skyEventsOn,
} from '.'
import { custom, earth } from './testing/calendars'
import { formatStamp } from './testing/stamp'

const day = (calendar, date) => dayOf(calendar, parseTime(calendar, date))
const eventsOn = (calendar, date) => skyEventsOn(calendar, day(calendar, date))
const kindsOn = (calendar, date) => eventsOn(calendar, date).map(({ kind }) => kind)
const expectNear = (calendar, time, stamp) =>
  expect(Math.abs(time - parseTime(calendar, stamp)), formatStamp(calendar, time)).toBeLessThanOrEqual(1)

const london = earth(51.51, -0.13, 'Europe/London')
const reykjavik = earth(64.15, -21.94, 'Atlantic/Reykjavik')
const sydney = earth(-33.87, 151.21, 'Australia/Sydney')
const svalbard = earth(78.22, 15.65, 'Arctic/Longyearbyen')

describe('the real sky', () => {
  it('has Good Friday on 1888-03-30 and 2026-04-03, and not the day after', () => {
    expect(['1888-3-30', '2026-4-3', '2026-4-4'].map((date) => kindsOn(london, date))).toEqual([
      ['goodFriday'],
      ['goodFriday'],
      [],
    ])
  })

  it('keeps the old Easter before 1583', () => {
    // Easter 1066 was 16 April in the Julian calendar, which was six days behind.
    expect(kindsOn(london, '1066-4-20')).toEqual(['goodFriday'])
  })

  it('eclipses the sun over Reykjavík on 2026-08-12, and not over Sydney', () => {
    const [eclipse] = eventsOn(reykjavik, '2026-8-12')
    expect(eclipse.kind).toBe('solarEclipse')
    expectNear(reykjavik, eclipse.start, '2026-8-12 16:47')
    expectNear(reykjavik, eclipse.end, '2026-8-12 18:47')
    expect([...kindsOn(sydney, '2026-8-12'), ...kindsOn(sydney, '2026-8-13')]).toEqual([])
  })

  it('eclipses the moon only where it is up', () => {
    // The moon was in the umbra from 09:50 to 13:17 UTC on 2026-03-03.
    expectNear(sydney, eventsOn(sydney, '2026-3-3')[0].start, '2026-3-3 20:50')
    expectNear(sydney, eventsOn(sydney, '2026-3-4')[0].end, '2026-3-4 00:17')
    expect(kindsOn(london, '2026-3-3')).toEqual([])
  })

  it('puts an equinox on the local day', () => {
    // 2026-03-20 14:46 UTC.
    expect([
      kindsOn(london, '2026-3-20'),
      kindsOn(sydney, '2026-3-20'),
      kindsOn(sydney, '2026-3-21'),
    ]).toEqual([['equinox'], [], ['equinox']])
  })

  it('has London’s midsummer sunrise and sunset', () => {
    const [{ start, end }] = daylightOn(london, day(london, '2026-6-21'))
    expectNear(london, start, '2026-6-21 04:43')
    expectNear(london, end, '2026-6-21 21:21')
  })

  it('has polar night, midnight sun, and a sunset after midnight', () => {
    expect(isNight(svalbard, parseTime(svalbard, '2026-12-21 12:00'))).toBe(true)
    expect(describeDaylight(svalbard, day(svalbard, '2026-6-21'))).toBe('The sun does not set')
    expect(formatStamp(svalbard, nextDawn(svalbard, parseTime(svalbard, '2026-12-21 12:00')))).toBe(
      '2026-12-22 06:00',
    )
    expect(
      ['00:01', '01:00', '23:59'].map((time) =>
        isNight(reykjavik, parseTime(reykjavik, `2026-6-21 ${time}`)),
      ),
    ).toEqual([false, true, false])
  })

  it.each([
    [90, '-4000'],
    [-90, '4000'],
    [45, '1'],
    [66.6, '33'],
  ])('has two equinoxes at latitude %d in the year %s', (latitude, year) => {
    const calendar = earth(latitude, 10)
    const days = Array.from({ length: 365 }, (_, index) => day(calendar, `${year}-1-1`) + index)
    expect(
      days.flatMap((each) => skyEventsOn(calendar, each)).filter(({ kind }) => kind === 'equinox'),
    ).toHaveLength(2)
    expect(new Set(days.map((each) => daylightOn(calendar, each).length > 0)).has(true)).toBe(true)
  })
})

describe('daylight by season', () => {
  const calendar = custom({
    seasons: [
      { start: { monthId: 'month-11', day: 1 }, sunrise: 480, sunset: 960 },
      { start: { monthId: 'month-4', day: 1 }, sunrise: 240, sunset: 1320 },
    ],
  })
  it('lasts until the next season, across the new year', () => {
    expect(
      ['1-3-30', '1-4-1', '1-11-1'].map((date) => describeDaylight(calendar, day(calendar, date))),
    ).toEqual(['Daylight 08:00–16:00', 'Daylight 04:00–22:00', 'Daylight 08:00–16:00'])
  })
  it('has a next dawn and dusk strictly after now', () => {
    const dawn = parseTime(calendar, '1-3-30 08:00')
    expect(
      [nextDawn(calendar, dawn - 1), nextDawn(calendar, dawn), nextDusk(calendar, dawn)].map((time) =>
        formatStamp(calendar, time),
      ),
    ).toEqual(['1-03-30 08:00', '1-04-01 04:00', '1-03-30 16:00'])
  })
})

describe('moons', () => {
  it.each([0, 360, 720, 1080])(
    'of seven days are new and full once a week, when new at minute %d',
    (newMoon) => {
      const calendar = custom({ moons: [{ id: 'a', name: 'A', days: 7, newMoon }] })
      const phases = Array.from({ length: 14 }, (_, day) => moonsAt(calendar, day * DAY)[0].phase)
      const daysOf = (wanted) => phases.flatMap((phase, day) => (phase === wanted ? [day] : []))
      // It is full three and a half days after it is new.
      expect([daysOf('new'), daysOf('full')]).toEqual([[0, 7], newMoon < 720 ? [3, 10] : [4, 11]])
    },
  )

  it.each([29.5, 33, 40])(
    'of %d days show all eight phases in order, either side of their new moon',
    (days) => {
      const calendar = custom({ moons: [{ id: 'a', name: 'A', days }] })
      const phases = Array.from(
        { length: 4 * days },
        (_, index) => moonsAt(calendar, (index - 2 * days) * DAY)[0].phase,
      )
      expect(phases.filter((phase, index) => phase !== phases[index - 1])).toEqual([
        ...PHASES,
        ...PHASES,
        ...PHASES,
        ...PHASES,
        'new',
      ])
    },
  )

  it('do not jump at a festival', () => {
    const calendar = custom({ festivals: [{ name: 'Feast', monthId: 'month-1', afterDay: 10 }] })
    const ages = ['1-1-10', '1-1-10+1', '1-1-11'].map(
      (date) => moonsAt(calendar, parseTime(calendar, date))[0].age,
    )
    ages.forEach((age, index) => expect(age).toBeCloseTo((9.5 + index) / 29.5))
  })
})

describe('events', () => {
  const starts = (calendar, when, from, to, duration = DAY) =>
    occurrences(
      calendar,
      { when: recurrenceSchema.parse(when), duration },
      { start: parseTime(calendar, from), end: parseTime(calendar, to) },
    ).map(({ start }) => formatStamp(calendar, start))

  it('fall on the year’s first or last full moon', () => {
    // Full at 14.75 days, then every 29.5: days 14.75, 339.25, 368.75 of a 360-day year.
    expect(
      starts(DEFAULT_CALENDAR, { kind: 'moon', moonId: 'moon', which: 'first' }, '1-1-1', '2-12-1'),
    ).toEqual(['1-01-15 00:00', '2-01-09 00:00'])
    expect(
      starts(DEFAULT_CALENDAR, { kind: 'moon', moonId: 'moon', which: 'last' }, '1-1-1', '2-1-1'),
    ).toEqual(['1-12-10 00:00'])
    expect(
      starts(london, { kind: 'moon', moonId: 'moon', which: 'first' }, '2026-1-1', '2026-12-31'),
    ).toEqual(['2026-01-03 00:00'])
  })

  it('fall on each real new moon once', () => {
    expect(starts(london, { kind: 'moon', moonId: 'moon', phase: 'new' }, '2026-1-1', '2026-3-1')).toEqual([
      '2026-01-18 00:00',
      '2026-02-17 00:00',
    ])
  })

  it('fall on a leap day only in leap years', () => {
    expect(
      starts(london, { kind: 'yearly', on: { monthId: 'earth-month-2', day: 29 } }, '2023-1-1', '2029-1-1'),
    ).toEqual(['2024-02-29 00:00', '2028-02-29 00:00'])
  })

  it('that began days ago are still running', () => {
    expect(
      starts(
        DEFAULT_CALENDAR,
        { kind: 'weekly', weekdayId: 'weekday-1', at: 1320 },
        '1-1-4 21:59',
        '1-1-5',
        3 * DAY,
      ),
    ).toEqual(['1-01-01 22:00'])
    expect(
      starts(
        DEFAULT_CALENDAR,
        { kind: 'weekly', weekdayId: 'weekday-1', at: 1320 },
        '1-1-4 22:00',
        '1-1-5',
        3 * DAY,
      ),
    ).toEqual([])
  })
})

it.each([
  [{ kind: 'day' }, ['1-1-1 06:00', '1-1-1 17:59'], ['1-1-1 05:59', '1-1-1 18:00']],
  [{ kind: 'moon', moonId: 'moon' }, ['1-1-14 00:00', '1-1-17 23:59'], ['1-1-13 23:59', '1-1-18 00:00']],
  [{ kind: 'weekday', weekdayId: 'weekday-2' }, ['1-1-2', '1-1-9'], ['1-1-1', '1-1-3']],
  [{ kind: 'hours', from: 1320, to: 120 }, ['1-1-1 22:00', '1-1-1 01:59'], ['1-1-1 21:59', '1-1-1 02:00']],
  [
    { kind: 'yearly', from: { monthId: 'month-12', day: 20 }, to: { monthId: 'month-1', day: 5 } },
    ['3-12-20', '4-1-5 23:59'],
    ['3-12-19', '4-1-6'],
  ],
  [{ kind: 'between', from: 60, to: 120 }, ['1-1-1 01:00', '1-1-1 01:59'], ['1-1-1 00:59', '1-1-1 02:00']],
  [
    { kind: 'all', of: [{ kind: 'night' }, { kind: 'moon', moonId: 'moon' }] },
    ['1-1-15 23:00'],
    ['1-1-15 12:00', '1-1-1 23:00'],
  ],
])('the condition %j holds from its first minute to its last', (condition, yes, no) => {
  const met = [...yes, ...no].filter((stamp) =>
    holds(DEFAULT_CALENDAR, conditionSchema.parse(condition), parseTime(DEFAULT_CALENDAR, stamp)),
  )
  expect(met).toEqual(yes)
})
