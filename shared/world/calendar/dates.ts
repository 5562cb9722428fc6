import { dateOfDay, dayOfDate, layoutOf, type CalendarDate, type NamedDate } from './layout'
import type { Calendar } from '@shared/campaign/records/calendar'
import { clockChangeNear, utcOffset } from './time-zone'
import { DAY, mod, type Minutes } from '@shared/base/time'

export interface DateParts extends NamedDate {
  /** Minutes since midnight, as a clock on the wall shows them. */
  timeOfDay: number
}

/** Minutes since the calendar's first midnight, as a clock on the wall shows them. */
function wallTime(calendar: Calendar, time: Minutes): number {
  const elapsed = time - calendar.epoch
  return calendar.kind === 'earth' ? elapsed + utcOffset(calendar.timeZone, elapsed) : elapsed
}

/** The number of the day that a time falls in. Day 0 is the first of the year 1. */
export const dayOf = (calendar: Calendar, time: Minutes): number => Math.floor(wallTime(calendar, time) / DAY)

export const timeOfDayAt = (calendar: Calendar, time: Minutes): number => mod(wallTime(calendar, time), DAY)

export const dateOf = (calendar: Calendar, time: Minutes): DateParts => ({
  ...dateOfDay(layoutOf(calendar), dayOf(calendar, time)),
  timeOfDay: timeOfDayAt(calendar, time),
})

/** When the wall clock shows a time: once, or on Earth twice or never on the night the clocks change. */
export function timesAt(calendar: Calendar, day: number, timeOfDay: number): Minutes[] {
  const wall = day * DAY + timeOfDay
  if (calendar.kind !== 'earth') return [calendar.epoch + wall]
  const offsets = new Set([-DAY, DAY].map((away) => utcOffset(calendar.timeZone, wall + away)))
  return [...offsets]
    .map((offset) => calendar.epoch + wall - offset)
    .filter((time) => wallTime(calendar, time) === wall)
}

/** When the clocks go forward or back, on this day or beside it. */
export function clockChange(calendar: Calendar, day: number): Minutes | undefined {
  const utc = calendar.kind === 'earth' ? clockChangeNear(calendar.timeZone, day * DAY) : undefined
  return utc === undefined ? undefined : utc + calendar.epoch
}

/** The first minute at which the wall clock has reached a time. `timeOfDay` may run into later days. */
export const timeAt = (calendar: Calendar, day: number, timeOfDay = 0): Minutes =>
  timesAt(calendar, day, timeOfDay)[0] ??
  (clockChange(calendar, day + Math.floor(timeOfDay / DAY)) as Minutes)

/** The time of a date, or of the last day before it if the calendar lacks it. */
export const timeOf = (calendar: Calendar, date: CalendarDate & { timeOfDay: number }): Minutes =>
  timeAt(calendar, dayOfDate(layoutOf(calendar), date), date.timeOfDay)

/** The same time of day, some days on: not always a multiple of 24 hours where the clocks change. */
export const addDays = (calendar: Calendar, time: Minutes, days: number): Minutes =>
  timeAt(calendar, dayOf(calendar, time) + days, timeOfDayAt(calendar, time))
