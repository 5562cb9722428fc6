import { clamp, sumBy } from 'es-toolkit'
import { DAY, leapRuleOf, leapsBefore, mod, yearOf, type LeapStep, type Moon } from '@shared/world/calendar'
import { quoted } from '../../../clean-text'
import type { CalendarReading } from './calendar-file'
import type { SourceCalendar } from './simple-calendar-schema'
import type { Years } from './years'

export function leapYears({ rule, customMod, startingYear: from }: SourceCalendar['leapYear']): LeapStep[] {
  const cycles = rule === 'gregorian' ? [4, 100, 400] : rule === 'custom' && customMod > 0 ? [customMod] : []
  return cycles.map((every, index) => ({ every, from, skips: index === 1 }))
}

function isLeap({ leapYear }: SourceCalendar, year: number): boolean {
  const rule = leapRuleOf(leapYears(leapYear))
  return leapsBefore(rule, year + 1) > leapsBefore(rule, year)
}

/**
 * The days of some months that Simple Calendar counts before a year, beyond those that it shows. It counts a leap
 * year too soon unless that comes after the rule's starting year, and takes the year 0 to be one.
 */
export function miscounted(source: SourceCalendar, year: number, months = source.months): number {
  if (leapYears(source.leapYear).length === 0) return 0
  const { yearZero } = source.year
  const early = (each: number): number => Number(each <= source.leapYear.startingYear && isLeap(source, each))
  const aroundZero =
    yearZero === 0
      ? Number(year > 0 || (year < 0 && !isLeap(source, year)))
      : -Number(year <= 0 && year < yearZero && isLeap(source, year))
  const gain = sumBy(
    months,
    (month) => (month.numberOfLeapYearDays ?? month.numberOfDays) - month.numberOfDays,
  )
  return gain * (early(year) - early(yearZero) + aroundZero)
}

/** The year that a moon set back `every` so many counts from now, and the part of a day that is added to its age. */
function lastSetting(
  source: SourceCalendar,
  first: SourceCalendar['moons'][number]['firstNewMoon'],
  every: number,
): { year: number; added: number } {
  const { year } = source.currentDate
  if (first.yearReset === 'x-years') {
    const since = year % every
    // In a year that the interval divides, it counts from the first new moon of all.
    return { year: since === 0 ? first.year : year - since, added: since / every }
  }
  // It takes the rule's starting year off before it looks for a leap year, and never puts it back.
  const counted = year - source.leapYear.startingYear
  let last = counted
  while (!isLeap(source, last)) last--
  return { year: last, added: last === year || last === 0 ? 0 : (counted % last) / every }
}

/** A moon that Simple Calendar sets back every few years is given today's phase, and the nearest steady cycle. */
export function moonOf(
  source: SourceCalendar,
  moon: SourceCalendar['moons'][number],
  years: Years,
  reading: CalendarReading,
): Moon {
  const { name, cycleLength: cycle, firstNewMoon: first } = moon
  const { leapYear, currentDate } = source
  // It takes the nearest month that there is, which its own Greyhawk calendar relies on.
  const month = clamp(first.month, 0, source.months.length - 1)
  const dayIn = (year: number): number =>
    years.dayOf({ year, month, day: 1 }) +
    Math.max(0, first.day - 1) +
    miscounted(source, year) -
    miscounted(source, currentDate.year)
  // It shows a phase on the first day to begin at or after it, and we on the day that holds it. So ours comes
  // a minute short of a day later, of which `reading.moon` adds the half up to noon.
  const lag = 0.5 - 1 / DAY - moon.cycleDayAdjust
  const every = { 'leap-year': leapYears(leapYear)[0]?.every, 'x-years': first.yearX }[first.yearReset ?? '']
  if (!every) return reading.moon(name, cycle, dayIn(first.year) + lag)

  reading.note(
    `Simple Calendar sets ${quoted(name)} back every ${every} years. Here it turns steadily from today’s phase, so other years may differ.`,
  )
  const lastSet = currentDate.year - mod(currentDate.year, every)
  const period = yearOf(years.calendar, lastSet + every).firstDay - yearOf(years.calendar, lastSet).firstDay
  const turns = Math.round(period / cycle)
  const steady = Math.abs(period - turns * cycle) < cycle / 8 ? Number((period / turns).toFixed(6)) : cycle
  const today = years.dayOf(currentDate)
  const { year, added } = lastSetting(source, first, every)
  const age = mod(today - dayIn(year) + added - lag, cycle)
  return reading.moon(name, steady, today - (age / cycle) * steady)
}
