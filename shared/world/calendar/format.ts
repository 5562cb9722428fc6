import type { Id, Minutes } from '@shared/campaign'
import { counted } from '@shared/base/text'
import { dateOf, dayOf, timeAt, timeOfDayAt } from './dates'
import {
  compareDays,
  countOfYear,
  eraOf,
  festivalsOf,
  layoutOf,
  mostDays,
  numberOfDay,
  type DayOfYear,
  type YearLayout,
} from './layout'
import type { Calendar, YearlyDay } from '@shared/campaign/records/calendar'
import { DAY, HOUR } from '@shared/base/time'
import { weekDateOf } from './weeks'
import { dayOfYear } from './yearly-days'

const twoDigits = (value: number): string => String(value).padStart(2, '0')

/** "03:30", from minutes since midnight. */
export const formatTimeOfDay = (timeOfDay: number): string =>
  `${twoDigits(Math.floor(timeOfDay / HOUR))}:${twoDigits(timeOfDay % HOUR)}`

/** "03:30". The hour that repeats when the clocks go back is "01:30 again". */
export function formatClock(calendar: Calendar, time: Minutes): string {
  const timeOfDay = timeOfDayAt(calendar, time)
  const repeated = timeAt(calendar, dayOf(calendar, time), timeOfDay) !== time
  return formatTimeOfDay(timeOfDay) + (repeated ? ' again' : '')
}

export function formatYear(layout: YearLayout, year: number): string {
  const era = eraOf(layout, year)
  if (!era) return String(year).replace('-', '−')
  return `${countOfYear(layout, year) - countOfYear(layout, era.start) + (era.yearZero ? 0 : 1)} ${era.name}`
}

/** What a day is called where that is not its number: "Ashday, Second Week, Harvest", or a festival month of one day. */
export function nameOfDay(layout: YearLayout, date: DayOfYear): string | undefined {
  const month = layout.months[date.month - 1]
  if (month?.festival && mostDays(month) === 1 && date.day === 1) return month.name
  const names = weekDateOf(layout, date)
  return names && `${names.weekday}, ${names.week}, ${month?.name}`
}

/** "14 Harvest", or the name of the day. */
export function formatDayOfYear(calendar: Calendar, date: DayOfYear): string {
  const layout = layoutOf(calendar)
  const festival = date.festival ? festivalsOf(layout).find((one) => compareDays(one, date) === 0) : undefined
  if (festival) return festival.name
  const day =
    nameOfDay(layout, date) ??
    `${numberOfDay(layout, date)} ${layout.months[date.month - 1]?.name ?? `of month ${date.month}`}`
  return date.festival ? `the festival after ${day}` : day
}

export function formatYearlyDay(calendar: Calendar, yearly: YearlyDay): string {
  const date = dayOfYear(layoutOf(calendar), yearly)
  return date.month <= layoutOf(calendar).months.length
    ? formatDayOfYear(calendar, date)
    : 'a day that the calendar lacks'
}

/** "14 Harvest 1021". */
export function formatDate(calendar: Calendar, time: Minutes): string {
  const date = dateOf(calendar, time)
  return `${formatDayOfYear(calendar, date)} ${formatYear(layoutOf(calendar), date.year)}`
}

/** "14 Harvest 1021, 03:30". */
export const formatTime = (calendar: Calendar, time: Minutes): string =>
  `${formatDate(calendar, time)}, ${formatClock(calendar, time)}`

export const weekdayName = (calendar: Calendar, weekday: number | null): string | undefined =>
  weekday === null ? undefined : layoutOf(calendar).weekdays[weekday - 1]?.name

export const formatWeekday = (calendar: Calendar, weekdayId: Id): string =>
  layoutOf(calendar).weekdays.find(({ id }) => id === weekdayId)?.name ?? 'missing weekday'

/** "2 days 3 hours", "10 minutes". */
export function describeDuration(minutes: number): string {
  const length = Math.abs(minutes)
  const parts = Object.entries({
    day: Math.floor(length / DAY),
    hour: Math.floor((length % DAY) / HOUR),
    minute: length % HOUR,
  })
  return parts.flatMap(([unit, count]) => (count ? counted(count, unit) : [])).join(' ') || '0 minutes'
}

/** "in 3 hours", "2 days ago" or "now". */
export function describeFromNow(now: Minutes, time: Minutes): string {
  if (time === now) return 'now'
  return time > now ? `in ${describeDuration(time - now)}` : `${describeDuration(now - time)} ago`
}
