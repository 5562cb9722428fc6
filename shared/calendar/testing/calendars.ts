import fc from 'fast-check'
import { calendarSchema, DAY, PHASES, type Calendar } from '..'

export const custom = (fields: object = {}) => calendarSchema.parse({ kind: 'custom', ...fields })

export const earth = (latitude: number, longitude: number, timeZone = 'UTC') =>
  calendarSchema.parse({ kind: 'earth', latitude, longitude, timeZone })

const between = (min: number, max: number) => fc.integer({ min, max })
const timeOfDay = between(0, DAY)
const dayOfYear = fc.record({ month: between(1, 3), day: between(1, 3) })

const leap = fc.option(
  fc
    .tuple(between(1, 5), between(0, 4), between(0, 3), between(-5, 5))
    .map(([every, except, unless, from]) => ({
      every,
      except: every * except || null,
      unless: every * except * unless || null,
      from,
    })),
  { freq: 2 },
)

const named = (noun: string) => (entries: object[]) =>
  entries.map((entry, index) => ({ ...entry, name: `${noun} ${index + 1}` }))

/** Months are short, so that a few days cross every kind of boundary. */
export const anyCustomCalendar: fc.Arbitrary<Calendar> = fc
  .record({
    epoch: between(-5000, 5000),
    months: fc
      .array(fc.record({ days: between(2, 6), leap }), { minLength: 2, maxLength: 4 })
      .map(named('Month')),
    weekdays: fc.subarray(['Sun', 'Moon', 'Star', 'Void']),
    festivals: fc
      .array(fc.record({ month: between(1, 2), afterDay: between(1, 2), leap, inWeek: fc.boolean() }), {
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
          id: fc.constant('moon'),
          days: between(10, 90).map((tenths) => tenths / 10),
          newMoon: between(-9999, 9999),
        }),
        { maxLength: 1 },
      )
      .map(named('Moon')),
    seasons: fc.array(
      fc
        .tuple(dayOfYear, timeOfDay, timeOfDay)
        .map(([start, a, b]) => ({ start, sunrise: Math.min(a, b), sunset: Math.max(a, b) })),
      { minLength: 1, maxLength: 2 },
    ),
    equinoxes: fc.array(dayOfYear, { maxLength: 2 }),
  })
  .map(custom)

const moonPhase = { kind: fc.constant('moon'), phase: fc.constantFrom(...PHASES) }

/** Any dates in it fall within a few days of `near`. */
export function anyCondition(near: number) {
  const clause = fc.oneof(
    fc.record({ kind: fc.constantFrom('night', 'day') }),
    fc.record(moonPhase),
    fc.record({ kind: fc.constant('weekday'), weekday: between(1, 4) }),
    fc.record({ kind: fc.constant('hours'), from: timeOfDay, to: timeOfDay }),
    fc.record({ kind: fc.constant('yearly'), from: dayOfYear, to: dayOfYear }),
    fc
      .tuple(between(near - DAY, near + 2 * DAY), between(1, 2 * DAY))
      .map(([from, length]) => ({ kind: 'between', from, to: from + length })),
  )
  return fc.oneof(clause, fc.record({ kind: fc.constant('all'), of: fc.tuple(clause, clause) }))
}

export const anyRecurrence = (near: number) =>
  fc.oneof(
    fc.record({ kind: fc.constant('once'), start: between(near - DAY, near + 2 * DAY) }),
    fc.record({ kind: fc.constant('yearly'), on: dayOfYear, at: timeOfDay }),
    fc.record({ kind: fc.constant('weekly'), weekday: between(1, 4), at: timeOfDay }),
    fc.record({ ...moonPhase, which: fc.constantFrom('every', 'first', 'last'), at: timeOfDay }),
  )
