import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { counted, formatNumber } from '@shared/base/text'
import { dateOf, dayOf, timesAt } from './dates'
import { formatDayOfYear, formatTimeOfDay } from './format'
import {
  compareDays,
  dateOfDay,
  dayOfDate,
  layoutOf,
  mostDays,
  numberOfDay,
  yearOf,
  type CalendarDate,
} from './layout'
import type { Calendar, YearlyDay } from '@shared/campaign/records/calendar'
import { readDate, readDayOfYear, readYear } from './read-date'
import { quotedInput, tidy } from './typed-text'
import { DAY, HOUR, NOON, type Minutes } from '@shared/base/time'
import { yearlyDay } from './yearly-days'

const CLOCK = /(?:^|,? |(?<=\d)t)(\d{1,2}:\d\d)( again)?$/

/** Minutes since midnight, from "03:30". "24:00" is the end of the day. */
export function parseTimeOfDay(text: string): number {
  const [, hours, minutes = 0] = /^(\d{1,2})(?::(\d\d))?$/.exec(text.trim()) ?? []
  const timeOfDay = Number(hours) * HOUR + Number(minutes)
  if (timeOfDay <= DAY && Number(minutes) < HOUR) return timeOfDay
  throw new InputError(`${quotedInput(text)} is not a time of day. Write one from 00:00 to 23:59.`)
}

function checkYear(calendar: Calendar, year: number): void {
  const limit = calendar.kind === 'earth' ? LIMITS.earthYear : LIMITS.year
  if (Math.abs(year) > limit)
    throw new InputError(`This calendar's years run from −${formatNumber(limit)} to ${formatNumber(limit)}.`)
}

/** Throws for a time beyond the years that the calendar covers. */
export function checkTime(calendar: Calendar, time: Minutes): void {
  if (Math.abs(time) > LIMITS.minutes) throw new InputError('That is too far from the start of the campaign.')
  checkYear(calendar, dateOf(calendar, time).year)
}

/** The day number of a date. Throws, saying why, if the calendar lacks it. */
function existingDay(calendar: Calendar, date: CalendarDate): number {
  const layout = layoutOf(calendar)
  const { year, month, festival } = date
  checkYear(calendar, year)
  if (year === 0 && !layout.yearZero)
    throw new InputError('This calendar has no year 0: year −1 is followed by year 1.')
  const monthName = layout.months[month - 1]?.name
  if (!monthName)
    throw new InputError(
      `There is no month ${month}: this calendar has ${counted(layout.months.length, 'month')}.`,
    )
  const found = dayOfDate(layout, date)
  if (compareDays(dateOfDay(layout, found), date) === 0) return found
  if (festival) throw new InputError(`The year ${year} does not have ${formatDayOfYear(calendar, date)}.`)
  const length = yearOf(layout, year).dates.findLast((other) => other.month === month)?.day ?? 0
  if (length === 0) throw new InputError(`The year ${year} does not have ${monthName}.`)
  throw new InputError(
    `There is no day ${numberOfDay(layout, date)} in ${monthName} of the year ${year}: it has ${counted(length, 'day')}.`,
  )
}

/**
 * Reads "1021-9-14 03:30", or what formatTime writes. A date alone means noon. Given `near`, the year or
 * the whole date may be left out.
 */
export function parseTime(calendar: Calendar, text: string, near?: Minutes): Minutes {
  const tidied = tidy(text)
  const clock = CLOCK.exec(tidied)
  const dateText = tidied.slice(0, clock?.index)
  let day: number
  if (clock && !dateText && near !== undefined) day = dayOf(calendar, near)
  else {
    const thisYear = near === undefined ? undefined : dateOf(calendar, near).year
    const date = readDate(layoutOf(calendar), dateText, thisYear)
    if (!date)
      throw new InputError(
        `${quotedInput(text)} is not a date. Write YEAR-MONTH-DAY HH:MM, such as 1021-3-14 18:30.`,
      )
    day = existingDay(calendar, date)
  }
  const timeOfDay = clock?.[1] ? parseTimeOfDay(clock[1]) : NOON
  if (timeOfDay === DAY) throw new InputError('There is no 24:00. Write 00:00 of the next day.')
  const [first, second] = timesAt(calendar, day, timeOfDay)
  if (first === undefined)
    throw new InputError(
      `There is no ${formatTimeOfDay(timeOfDay)} on that day: the clocks went forward past it.`,
    )
  if (clock?.[2] && second === undefined)
    throw new InputError(`${formatTimeOfDay(timeOfDay)} comes only once on that day.`)
  const time = clock?.[2] ? (second as Minutes) : first
  checkTime(calendar, time)
  return time
}

/** As `parseTime`, but a year alone, such as "640" or "21 AR", is noon on its first day. */
export function parseTimeOrYear(calendar: Calendar, text: string, near: Minutes): Minutes {
  const year = readYear(layoutOf(calendar), tidy(text), dateOf(calendar, near).year)
  if (year === undefined) return parseTime(calendar, text, near)
  checkYear(calendar, year)
  return parseTime(calendar, `${year}-1-1`)
}

/** A day that comes each year, or each leap year: "14 Harvest", "9-14" or a festival's name. */
export function parseYearlyDay(calendar: Calendar, text: string): YearlyDay {
  const layout = layoutOf(calendar)
  const date = readDayOfYear(layout, tidy(text))
  const month = date && layout.months[date.month - 1]
  if (!date || !month)
    throw new InputError(
      `${quotedInput(text)} is not a day of the year. Write one such as 1 ${layout.months[0]?.name}.`,
    )
  const length = mostDays(month)
  if (date.day < 1 || date.day > length) throw new InputError(`${month.name} has ${counted(length, 'day')}.`)
  const yearly = yearlyDay(layout, date)
  if (date.festival && 'monthId' in yearly)
    throw new InputError(`${quotedInput(text)} is not one of the festivals.`)
  return yearly
}
