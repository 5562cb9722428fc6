import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { dateOf, dayOf } from './dates'
import { countOfYear, dayOfDate, layoutOf, yearOfCount, type CalendarDate } from './layout'
import { isOrdinaryMonth, type Calendar } from '@shared/campaign/records/calendar'
import { quotedInput, tidy } from './typed-text'
import { DAY, HOUR, mod, type Minutes } from '@shared/base/time'

const TOO_LONG = 'That is longer than any campaign.'

/** The numbers of the months that lengths of time count. */
const ordinaryMonths = (calendar: Calendar): number[] =>
  layoutOf(calendar).months.flatMap((month, index) => (isOrdinaryMonth(month) ? index + 1 : []))

export const monthsInYear = (calendar: Calendar): number => ordinaryMonths(calendar).length

/** A date's month, counted from the year 0. A festival month or a leap month goes with the one before it. */
export function monthCount(calendar: Calendar, { year, month }: CalendarDate): number {
  const months = ordinaryMonths(calendar)
  return countOfYear(layoutOf(calendar), year) * months.length + months.findLastIndex((each) => each <= month)
}

/** The year and month that come some whole months after a date's. Strides of whole years keep to a festival month. */
export function monthAfter(
  calendar: Calendar,
  date: CalendarDate,
  months: number,
  stride = months,
): { year: number; month: number } {
  const [layout, ordinary] = [layoutOf(calendar), ordinaryMonths(calendar)]
  const isWholeYears = stride % ordinary.length === 0
  if (months === 0 || (isWholeYears && layout.months[date.month - 1]?.days))
    return {
      year: yearOfCount(layout, countOfYear(layout, date.year) + months / ordinary.length),
      month: date.month,
    }
  const count = monthCount(calendar, date) + months
  const year = yearOfCount(layout, Math.floor(count / ordinary.length))
  return { year, month: ordinary[mod(count, ordinary.length)] as number }
}

/** Days until the same date some months on, or the last before it. Part of a month is part of that month's days. */
function daysInMonths(calendar: Calendar, from: Minutes, months: number): number {
  const [layout, date] = [layoutOf(calendar), dateOf(calendar, from)]
  if (months > LIMITS.minutes / DAY) throw new InputError(TOO_LONG)
  function dayAfter(whole: number): number {
    const festival = whole % monthsInYear(calendar) === 0 ? date.festival : 0
    return dayOfDate(layout, { ...monthAfter(calendar, date, whole), day: date.day, festival })
  }
  const [first, next] = [dayAfter(Math.floor(months)), dayAfter(Math.ceil(months))]
  return first + (next - first) * (months % 1) - dayOf(calendar, from)
}

function daysInWeek(calendar: Calendar): number {
  const { length } = layoutOf(calendar).weekdays
  if (length === 0) throw new InputError('This calendar has no weeks. Write the length in days.')
  return length
}

type Length = { minutes: number } | { months: number }

/** Any start of a name will do, and the first that fits is taken: "m" is minutes, and "mo" months. */
const UNITS: [names: string[], one: (calendar: Calendar) => Length][] = [
  [['minutes', 'mins'], () => ({ minutes: 1 })],
  [['hours', 'hrs'], () => ({ minutes: HOUR })],
  [['days'], () => ({ minutes: DAY })],
  [['weeks', 'wks'], (calendar) => ({ minutes: daysInWeek(calendar) * DAY })],
  [['months'], () => ({ months: 1 })],
  [['years', 'yrs'], (calendar) => ({ months: monthsInYear(calendar) })],
]

/** One number with its unit, straight after the last. */
const TERM = /(\d+(?:,\d{3})*(?:\.\d+)?) ?([a-z]+),? ?(?:and (?=\d))?/gy

/** The months and the minutes that a text adds up to. */
export function parseLength(calendar: Calendar, text: string): { months: number; minutes: number } {
  if (!text.trim()) throw new InputError('Say how long, such as 3 days or 2h 30m.')
  let [minutes, months] = [0, 0]
  const unread = tidy(text).replace(TERM, (term, digits: string, unit: string) => {
    const one = UNITS.find(([names]) => names.some((name) => name.startsWith(unit)))?.[1](calendar)
    if (!one) return term
    const count = Number(digits.replaceAll(',', ''))
    if ('months' in one) months += count * one.months
    else minutes += count * one.minutes
    return ''
  })
  if (unread)
    throw new InputError(`${quotedInput(text)} is not a length of time. Write one such as 3 days or 2h 30m.`)
  return { months, minutes }
}

/** Minutes, from "3 days", "2h 30m" or "1.5 hours". Weeks, months and years are the calendar's, counted from a time. */
export function parseDuration(calendar: Calendar, text: string, from: Minutes): number {
  const length = parseLength(calendar, text)
  const minutes = length.minutes + daysInMonths(calendar, from, length.months) * DAY
  if (minutes < 1) throw new InputError('It must last at least a minute.')
  if (minutes > LIMITS.minutes) throw new InputError(TOO_LONG)
  return Math.round(minutes)
}
