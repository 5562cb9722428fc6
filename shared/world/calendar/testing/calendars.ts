import fc from 'fast-check'
import { calendarSchema, DAY, PHASES, type Calendar } from '..'

/** Months, weekdays and festivals are given the ids month-1, weekday-1, festival-1 and so on. */
export function custom(fields: object = {}) {
  const numbered = ['month', 'weekday', 'week', 'festival'].flatMap((part) => {
    const entries: object[] | undefined = Reflect.get(fields, `${part}s`)
    return entries
      ? [[`${part}s`, entries.map((entry, index) => ({ id: `${part}-${index + 1}`, ...entry }))]]
      : []
  })
  return calendarSchema.parse({ kind: 'custom', ...fields, ...Object.fromEntries(numbered) })
}

export const earth = (latitude: number, longitude: number, timeZone = 'UTC') =>
  calendarSchema.parse({ kind: 'earth', latitude, longitude, timeZone })

const between = (min: number, max: number) => fc.integer({ min, max })
const timeOfDay = between(0, DAY)
const idOf = (part: string, most: number) => between(1, most).map((number) => `${part}-${number}`)
const yearlyDay = fc.oneof(
  { arbitrary: fc.record({ monthId: idOf('month', 3), day: between(1, 3) }), weight: 3 },
  { arbitrary: fc.record({ festivalId: idOf('festival', 2) }), weight: 1 },
)
const weekdayId = fc.oneof(
  { arbitrary: idOf('weekday', 4), weight: 3 },
  { arbitrary: idOf('earth-weekday', 7), weight: 1 },
)

const leapStep = fc.record({ every: between(1, 7), from: between(-5, 5), skips: fc.boolean() })
const leap = fc.option(
  fc
    .tuple(between(1, 5), between(0, 4), between(0, 3), between(-5, 5), fc.array(leapStep, { maxLength: 2 }))
    .map(([every, except, unless, from, others]) => ({
      others,
      every,
      except: every * except || null,
      unless: every * except * unless || null,
      from,
    })),
  { freq: 2 },
)

const unusualMonth = fc
  .record({ days: between(0, 3), leap, leapDays: between(1, 3), festival: fc.boolean() })
  .filter(({ days, leap }) => days > 0 || leap !== null)

const MOON_IDS = ['moon', 'second moon']

const named = (noun: string) => (entries: object[]) =>
  entries.map((entry, index) => ({ ...entry, name: `${noun} ${index + 1}` }))

/** Months are short, so that a few days cross every kind of boundary. */
export const anyCustomCalendar: fc.Arbitrary<Calendar> = fc
  .record({
    epoch: between(-5000, 5000),
    months: fc
      .tuple(
        fc.array(
          fc.record({ days: between(2, 6), leap, leapDays: between(1, 2), numberedFrom: between(1, 2) }),
          {
            minLength: 2,
            maxLength: 3,
          },
        ),
        fc.array(unusualMonth, { maxLength: 1 }),
      )
      .map((months) => named('Month')(months.flat())),
    firstWeekday: between(0, 3),
    weeksRestart: fc.boolean(),
    weeks: fc
      .array(fc.record({ monthId: fc.constantFrom(null, 'month-2') }), { maxLength: 3 })
      .map(named('Week')),
    weekdays: fc.subarray(['Sun', 'Moon', 'Star', 'Void'].map((name) => ({ name }))),
    festivals: fc
      .array(fc.record({ monthId: idOf('month', 2), afterDay: between(1, 2), leap, inWeek: fc.boolean() }), {
        maxLength: 3,
      })
      .map(named('Feast')),
    yearZero: fc.boolean(),
    eras: fc
      .array(fc.record({ start: between(-9, 9), yearZero: fc.boolean() }), { maxLength: 2 })
      .map(named('Age')),
    moons: fc
      .array(
        fc.record({
          days: between(10, 90).map((tenths) => tenths / 10),
          newMoon: between(-9999, 9999),
        }),
        { maxLength: 2 },
      )
      .map((moons) => moons.map((moon, index) => ({ ...moon, id: MOON_IDS[index] })))
      .map(named('Moon')),
    seasons: fc.array(
      fc
        .tuple(yearlyDay, timeOfDay, timeOfDay)
        .map(([start, a, b]) => ({ start, sunrise: Math.min(a, b), sunset: Math.max(a, b) })),
      { minLength: 1, maxLength: 2 },
    ),
    equinoxes: fc.array(yearlyDay, { maxLength: 2 }),
  })
  .map(custom)

const moonPhase = {
  kind: fc.constant('moon'),
  moonId: fc.constantFrom(...MOON_IDS),
  phase: fc.constantFrom(...PHASES),
}

/** Any dates in it fall within a few days of `near`. */
export function anyCondition(near: number) {
  const clause = fc.oneof(
    fc.record({ kind: fc.constantFrom('night', 'day') }),
    fc.record(moonPhase),
    fc.record({ kind: fc.constant('weekday'), weekdayId }),
    fc.record({ kind: fc.constant('hours'), from: timeOfDay, to: timeOfDay }),
    fc.record({ kind: fc.constant('yearly'), from: yearlyDay, to: yearlyDay }),
    fc
      .tuple(between(near - DAY, near + 2 * DAY), between(1, 2 * DAY))
      .map(([from, length]) => ({ kind: 'between', from, to: from + length })),
  )
  return fc.oneof(clause, fc.record({ kind: fc.constant('all'), of: fc.tuple(clause, clause) }))
}

export const anyRecurrence = (near: number) =>
  fc.oneof(
    fc.record({ kind: fc.constant('once'), start: between(near - DAY, near + 2 * DAY) }),
    fc.record({ kind: fc.constant('yearly'), on: yearlyDay, at: timeOfDay }),
    fc.record({ kind: fc.constant('monthly'), day: between(1, 2), at: timeOfDay }),
    fc.record({ kind: fc.constant('weekly'), weekdayId, at: timeOfDay }),
    fc.record({ ...moonPhase, which: fc.constantFrom('every', 'first', 'last'), at: timeOfDay }),
  )
