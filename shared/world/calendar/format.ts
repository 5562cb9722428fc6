import { attempt } from 'es-toolkit'
import type { Id, Minutes } from '@shared/campaign'
import { byIdentity, byValue } from '@shared/base/memo'
import { counted } from '@shared/base/text'
import { dayOf, timeAt, timeOfDayAt } from './dates'
import {
  compareDays,
  countOfYear,
  dateOfDay,
  eraOf,
  festivalsOf,
  layoutOf,
  numberOfDay,
  type CalendarDate,
  type DayOfYear,
  type YearLayout,
} from './layout'
import type { Calendar, YearlyDay } from '@shared/campaign/records/calendar'
import { DAY, HOUR } from '@shared/base/time'
import { NO_ERA, readDate, readDayOfYear } from './read-date'
import { tidy } from './typed-text'
import { nameOfDay } from './weeks'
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
  if (!era) {
    const couldBeOfEra = layout.eras.some(({ yearZero }) => year >= (yearZero ? 0 : 1))
    return couldBeOfEra ? `${year} ${NO_ERA}` : String(year).replace('-', '−')
  }
  return `${countOfYear(layout, year) - countOfYear(layout, era.start) + (era.yearZero ? 0 : 1)} ${era.name}`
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

const inFigures = ({ month, day, festival }: DayOfYear): string =>
  `${month}-${day}${festival ? `+${festival}` : ''}`

export function formatYearlyDay(calendar: Calendar, yearly: YearlyDay): string {
  const layout = layoutOf(calendar)
  const date = dayOfYear(layout, yearly)
  if (date.month > layout.months.length) return 'a day that the calendar lacks'
  const words = formatDayOfYear(calendar, date)
  const [, read] = attempt(() => readDayOfYear(layout, tidy(words)))
  return read && compareDays(read, date) === 0 ? words : inFigures(date)
}

/** "14 Harvest 1021". It is "2-6-14" where the words would mean another day, as "14 Adar 2" may. */
function writeDate(calendar: Calendar, date: CalendarDate): string {
  const layout = layoutOf(calendar)
  const words = `${formatDayOfYear(calendar, date)} ${formatYear(layout, date.year)}`
  const [, read] = attempt(() => readDate(layout, tidy(words), date.year))
  // A name that takes in the year's figures would be read as a day of whichever year is near.
  const [, yearless] = attempt(() => readDate(layout, tidy(words)))
  const isClear = [read, yearless].every((each) => each?.year === date.year && compareDays(each, date) === 0)
  return isClear ? words : `${date.year}-${inFigures(date)}`
}

const REMEMBERED_DAYS = 4096
const writtenDays = byIdentity((calendar: Calendar) =>
  byValue(REMEMBERED_DAYS, (day: number) => writeDate(calendar, dateOfDay(layoutOf(calendar), day))),
)

export const formatDate = (calendar: Calendar, time: Minutes): string =>
  writtenDays(calendar)(dayOf(calendar, time))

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
