import fc from 'fast-check'
import { expect, it } from 'vitest'
import { InputError } from '@shared/base/errors'
import { FULL_PROOF, report } from '@shared/testing/proof'
import {
  DAY,
  formatDate,
  formatTime,
  formatYearlyDay,
  parseDuration,
  parseTime,
  parseTimeOfDay,
  parseYearlyDay,
} from '.'
import { anyCustomCalendar, earth } from './testing/calendars'

const RUNS = FULL_PROOF ? 100_000 : 2000

const token = fc.oneof(
  fc.nat(40).map(String),
  fc.bigInt().map(String),
  fc.constantFrom(...'-|-|:| | |,|+|−|T|again|and|Month 1|Feast 1|Age 1|May|h|days|w|mo|years|.'.split('|')),
  fc.string({ unit: 'binary', maxLength: 3 }),
)
const part = fc.integer({ min: -1, max: 32 })
const number = fc.oneof(
  fc.nat(9),
  fc.nat(),
  fc.bigInt({ min: 0n }),
  fc.double({ min: 0, max: 99 }),
  fc.constant('9'.repeat(400)),
)
const anyText = fc.oneof(
  fc.array(token, { maxLength: 12 }).map((tokens) => tokens.join('')),
  fc.tuple(token, token, fc.constantFrom(300, 100_000)).map(([a, b, times]) => (a + b).repeat(times)),
  fc
    .tuple(fc.integer({ min: -5000, max: 5000 }), part, part, part, part)
    .map(([y, m, d, h, min]) => `${y}-${m % 14}-${d} ${h}:${min}`),
  fc
    .tuple(
      fc.constantFrom('1 Month 1', '9 Month 2', 'Feast 1', '3 May'),
      number,
      fc.constantFrom('', 'Age 1'),
    )
    .map((parts) => parts.join(' ')),
  fc
    .array(fc.tuple(number, fc.constantFrom('m', 'h', 'd', 'w', 'mo', 'y')), { maxLength: 3 })
    .map((terms) => terms.flat().join(' ')),
)

function resultOf<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

it(
  'reads any text as a date, a day, an hour or a length, or refuses it with a reason',
  { timeout: 600_000 },
  () => {
    const calendars = fc.oneof(anyCustomCalendar, fc.constant(earth(51.5, 0, 'Europe/London')))
    let understood = 0
    fc.assert(
      fc.property(calendars, anyText, fc.integer({ min: -1e6, max: 1e6 }), (calendar, text, near) => {
        const time = resultOf(() => parseTime(calendar, text, near))
        if (time !== undefined) expect(parseTime(calendar, formatTime(calendar, time), time)).toBe(time)
        const day = resultOf(() => parseYearlyDay(calendar, text))
        if (day) expect(parseYearlyDay(calendar, formatYearlyDay(calendar, day))).toEqual(day)
        const hour = resultOf(() => parseTimeOfDay(text))
        if (hour !== undefined) expect(Number.isInteger(hour) && hour >= 0 && hour <= DAY).toBe(true)
        const length = resultOf(() => parseDuration(calendar, text, near))
        if (length !== undefined) expect(Number.isSafeInteger(length) && length > 0).toBe(true)
        if ((time ?? day ?? hour ?? length) !== undefined) understood++
      }),
      { numRuns: RUNS },
    )
    expect(understood).toBeGreaterThan(RUNS / 20)
    report(
      `${RUNS} texts given to the date and length parsers: ${understood} read, the rest refused with a reason`,
    )
  },
)

const AWKWARD =
  'Adar|adar|Adar 1|Adar, 1|Adar (2)|1 Adar|1|2|1 1|01|1-1|1-1-1|−1|,|\u0301|Sun|Sun Adar Adar|0 Adar'.split(
    '|',
  )

it('reads back every date that a calendar writes, whatever its parts are called', () => {
  const names = fc.infiniteStream(fc.constantFrom(...AWKWARD))
  fc.assert(
    fc.property(anyCustomCalendar, names, fc.integer({ min: -30, max: 40 }), (plain, names, first) => {
      const renamed = ['months', 'festivals', 'weeks', 'weekdays', 'eras'].map((list) => [
        list,
        plain[list].map((part) => ({ ...part, name: names.next().value })),
      ])
      const calendar = { ...plain, ...Object.fromEntries(renamed) }
      for (let time = first * DAY; time < (first + 12) * DAY; time += DAY) {
        expect(parseTime(calendar, formatTime(calendar, time), time)).toBe(time)
        expect(parseTime(calendar, formatTime(calendar, time))).toBe(time)
        expect(Math.abs(parseTime(calendar, formatDate(calendar, time), time) - time)).toBeLessThanOrEqual(
          DAY / 2,
        )
      }
      const days = [
        ...calendar.festivals.map(({ id }) => ({ festivalId: id })),
        ...calendar.months.map(({ id }) => ({ monthId: id, day: 1 })),
      ]
      for (const day of days) expect(parseYearlyDay(calendar, formatYearlyDay(calendar, day))).toEqual(day)
    }),
    { numRuns: RUNS / 10 },
  )
})
