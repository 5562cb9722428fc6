import type { Minutes } from '@shared/campaign'
import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { counted, fold, formatNumber } from '@shared/text'
import { dateOf, dayOf, timesAt } from './dates'
import { formatDayOfYear, formatTimeOfDay } from './format'
import {
  compareDays,
  countOfYear,
  dateOfDay,
  dayOfDate,
  festivalsOf,
  layoutOf,
  yearOf,
  yearOfCount,
  type CalendarDate,
  type Layout,
} from './layout'
import type { Calendar, DayOfYear } from './schema'
import { DAY, HOUR, NOON } from './units'

const CLOCK = /(?:^|,? |(?<=\d)t)(\d{1,2}:\d\d)( again)?$/
const STAMP = /^(-?\d+)-(\d+)-(\d+)(?:\+(\d+))?$/

const quoted = (text: string): string => `“${text.trim().slice(0, 60)}”`
const tidy = (text: string): string => fold(text.slice(0, 4 * LIMITS.nameLength)).replaceAll('−', '-')

/** Minutes since midnight, from "03:30". "24:00" is the end of the day. */
export function parseTimeOfDay(text: string): number {
  const [, hours, minutes = 0] = /^(\d{1,2})(?::(\d\d))?$/.exec(text.trim()) ?? []
  const timeOfDay = Number(hours) * HOUR + Number(minutes)
  if (timeOfDay <= DAY && Number(minutes) < HOUR) return timeOfDay
  throw new InputError(`${quoted(text)} is not a time of day. Write one from 00:00 to 23:59.`)
}

function readYear(layout: Layout, text: string): number | undefined {
  const [, digits, eraName] = /^(-?\d+)(?: (.+))?$/.exec(text) ?? []
  if (!eraName) return digits ? Number(digits) : undefined
  const era = layout.eras.find(({ name }) => tidy(name) === eraName)
  if (!era) return undefined
  if (Number(digits) === 0 && !era.yearZero) throw new InputError(`The era ${era.name} has no year 0.`)
  return yearOfCount(layout, countOfYear(layout, era.start) + Number(digits) - (era.yearZero ? 0 : 1))
}

/** "1021-9-14", "14 Harvest 1021" or "Midsummer 21 AR". */
function readDate(layout: Layout, text: string, thisYear?: number): CalendarDate | undefined {
  const stamp = STAMP.exec(text)
  if (stamp) {
    const [year = 0, month = 0, day = 0, festival = 0] = stamp.slice(1).map((digits) => Number(digits ?? 0))
    return { year, month, day, festival }
  }
  const day = Number(/^\d+/.exec(text)?.[0])
  const names = [
    ...festivalsOf(layout),
    ...layout.months.map(({ name }, index) => ({
      name: `${day} ${name}`,
      month: index + 1,
      day,
      festival: 0,
    })),
  ]
  const written = `${text.replace(/^0+(?=\d)/, '')} `
  for (const { name, month, day, festival } of names.sort((a, b) => b.name.length - a.name.length)) {
    if (Number.isNaN(day) || !written.startsWith(`${tidy(name)} `)) continue
    const rest = written.slice(tidy(name).length).trim()
    const year = rest ? readYear(layout, rest) : thisYear
    if (year !== undefined) return { year, month, day, festival }
  }
  return undefined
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
  const { year, month, day, festival } = date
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
  throw new InputError(
    `There is no day ${day} in ${monthName} of the year ${year}: it has ${counted(length, 'day')}.`,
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
    const date = readDate(
      layoutOf(calendar),
      dateText,
      near === undefined ? undefined : dateOf(calendar, near).year,
    )
    if (!date)
      throw new InputError(
        `${quoted(text)} is not a date. Write YEAR-MONTH-DAY HH:MM, such as 1021-3-14 18:30.`,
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

const UNITS = { minutes: 1, mins: 1, hours: HOUR, hrs: HOUR, days: DAY, weeks: 7 * DAY }

/** Minutes, from "3 days", "2h 30m" or "1.5 hours". */
export function parseDuration(text: string): number {
  let minutes = 0
  const unread = tidy(text).replace(
    /(\d[\d,]*(?:\.\d+)?) ?([a-z]+),? ?/g,
    (_, count: string, unit: string) => {
      const [, size = NaN] = Object.entries(UNITS).find(([name]) => name.startsWith(unit)) ?? []
      minutes += Number(count.replace(/,(?=\d{3})/g, '')) * size
      return ''
    },
  )
  if (unread || Number.isNaN(minutes) || !text.trim())
    throw new InputError(`${quoted(text)} is not a length of time. Write one such as 3 days or 2h 30m.`)
  if (minutes < 1) throw new InputError('It must last at least a minute.')
  if (minutes > LIMITS.minutes) throw new InputError('That is longer than any campaign.')
  return Math.round(minutes)
}

/** A day that comes each year, or each leap year: "14 Harvest", "9-14" or a festival's name. */
export function parseDayOfYear(calendar: Calendar, text: string): DayOfYear {
  const layout = layoutOf(calendar)
  const tidied = tidy(text)
  const date = readDate(layout, /^\d+-\d+$/.test(tidied) ? `1-${tidied}` : tidied, 1)
  const month = date && layout.months[date.month - 1]
  if (!date || !month)
    throw new InputError(
      `${quoted(text)} is not a day of the year. Write one such as 1 ${layout.months[0]?.name}.`,
    )
  const length = month.days + (month.leap ? 1 : 0)
  if (date.day < 1 || date.day > length) throw new InputError(`${month.name} has ${counted(length, 'day')}.`)
  return { month: date.month, day: date.day, festival: date.festival }
}
