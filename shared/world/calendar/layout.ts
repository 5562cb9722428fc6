import type { Id } from '@shared/campaign'
import { byIdentity, byValue } from '@shared/base/memo'
import type { Calendar, CustomCalendar, LeapRule, Month } from '@shared/campaign/records/calendar'
import { fold } from '@shared/base/text'
import { mod } from '@shared/base/time'
import { leapsBefore } from './leap-years'

/** How a calendar divides days into years. Day 0 is the first day of the year 1. */
export type YearLayout = Pick<
  CustomCalendar,
  'months' | 'weekdays' | 'firstWeekday' | 'weeksRestart' | 'weeks' | 'festivals' | 'yearZero' | 'eras'
>

/** A place in the year, counted from 1. `festival` counts the festival days that follow `day`: 0 is the day itself. */
export interface DayOfYear {
  month: number
  day: number
  festival: number
}

export interface CalendarDate extends DayOfYear {
  year: number
}

export interface NamedDate extends CalendarDate {
  festivalName: string | null
  /** The weekday is counted from 1, and is null on a day outside the week. */
  weekday: number | null
}

const GREGORIAN: YearLayout = {
  months: Object.entries({
    January: 31,
    February: 28,
    March: 31,
    April: 30,
    May: 31,
    June: 30,
    July: 31,
    August: 31,
    September: 30,
    October: 31,
    November: 30,
    December: 31,
  }).map(([name, days], index) => ({
    id: `earth-month-${index + 1}`,
    name,
    days,
    leap: name === 'February' ? { every: 4, except: 100, unless: 400, from: 0, others: [] } : null,
    leapDays: 1,
    numberedFrom: 1,
    festival: false,
  })),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map(
    (name, index) => ({ id: `earth-weekday-${index + 1}`, name }),
  ),
  firstWeekday: 0,
  weeksRestart: false,
  weeks: [],
  festivals: [],
  yearZero: false,
  eras: [],
}

/** Numbers the later of two namesakes in a group: "Feast", "Feast (2)". */
function namedApart<T extends { name: string }>(parts: T[], groupOf?: (part: T) => Id | null): T[] {
  const taken = new Set<string>()
  return parts.map((part) => {
    const keyOf = (name: string): string => [groupOf?.(part), fold(name)].join()
    let { name } = part
    for (let count = 2; taken.has(keyOf(name)); count++) name = `${part.name} (${count})`
    taken.add(keyOf(name))
    return name === part.name ? part : { ...part, name }
  })
}

/** The parts that dates are written with each have a name of their own, so that a written date means one day. */
export const layoutOf = byIdentity((calendar: Calendar): YearLayout => {
  if (calendar.kind === 'earth') return GREGORIAN
  const { months, festivals, eras, weeks, weekdays } = calendar
  return {
    ...calendar,
    months: namedApart(months),
    festivals: namedApart(festivals),
    eras: namedApart(eras),
    weeks: namedApart(weeks, ({ monthId }) => monthId),
    weekdays: weeks.length > 0 ? namedApart(weekdays) : weekdays,
  }
})

/** Arithmetic is done on a count of years that always has a zero, whether or not the calendar shows one. */
export const countOfYear = ({ yearZero }: YearLayout, year: number): number =>
  year < 0 && !yearZero ? year + 1 : year
export const yearOfCount = ({ yearZero }: YearLayout, count: number): number =>
  count <= 0 && !yearZero ? count - 1 : count

export const eraOf = ({ eras }: YearLayout, year: number): YearLayout['eras'][number] | undefined =>
  eras.toSorted((a, b) => a.start - b.start).findLast(({ start }) => start <= year)

/** A month's days in a leap year. */
export const mostDays = ({ days, leap, leapDays }: Month): number => days + (leap ? leapDays : 0)

const isLeapYear = (rule: LeapRule | null, count: number): boolean =>
  leapsBefore(rule, count + 1) > leapsBefore(rule, count)

/** A day of a month. Without a year, it is numbered as in one that has no leap days. */
type DayOfMonth = Omit<DayOfYear, 'festival'> & { year?: number }

const numberedFestivals = (layout: YearLayout, { month, year }: DayOfMonth): DayOfYear[] =>
  festivalsOf(layout).filter(
    (one) =>
      one.numbered &&
      one.month === month &&
      (!one.leap || (year !== undefined && isLeapYear(one.leap, countOfYear(layout, year)))),
  )

/** The number that a day of a month is called by. */
export const numberOfDay = (layout: YearLayout, date: DayOfMonth): number =>
  date.day +
  (layout.months[date.month - 1]?.numberedFrom ?? 1) -
  1 +
  numberedFestivals(layout, date).filter(({ day }) => day < date.day).length

/** The day or festival that is called by the number `called.day`. */
export function dayNumbered(layout: YearLayout, called: DayOfMonth): DayOfYear {
  const { month } = called
  let day = called.day - (layout.months[month - 1]?.numberedFrom ?? 1) + 1
  for (const { day: after, festival } of numberedFestivals(layout, called).sort(compareDays)) {
    if (day === after + 1) return { month, day: after, festival }
    if (day > after) day--
  }
  return { month, day, festival: 0 }
}

function daysBefore(months: YearLayout['months'], festivals: YearLayout['festivals'], count: number): number {
  let days = 0
  for (const month of months)
    days += month.days * (count - 1) + month.leapDays * leapsBefore(month.leap, count)
  for (const { leap } of festivals) days += leap ? leapsBefore(leap, count) : count - 1
  return days
}

/** The days with a weekday from the start of the year 1 to the start of a year. */
export const weekdaysBefore = ({ months, festivals }: YearLayout, count: number): number =>
  daysBefore(
    months.filter(({ festival }) => !festival),
    festivals.filter(({ inWeek }) => inWeek),
    count,
  )

interface Year {
  firstDay: number
  dates: NamedDate[]
}

/**
 * Every festival of a layout with its place in the year. A leap festival keeps its number in the years
 * that lack it, so that a festival after it has the same date every year.
 */
export const festivalsOf = byIdentity(({ months, festivals }: YearLayout) =>
  festivals.map((festival, index) => ({
    ...festival,
    month: months.findIndex(({ id }) => id === festival.monthId) + 1,
    day: festival.afterDay,
    festival: festivals
      .slice(0, index + 1)
      .filter(({ monthId, afterDay }) => monthId === festival.monthId && afterDay === festival.afterDay)
      .length,
  })),
)

const yearsOf = byIdentity((layout: YearLayout) =>
  byValue(32, (count: number): Year => {
    const { months, festivals, weekdays, firstWeekday, weeksRestart } = layout
    const isLeap = (rule: LeapRule | null): boolean => isLeapYear(rule, count)
    const year = yearOfCount(layout, count)
    let weekdaysGone = weekdaysBefore(layout, count)
    const nextWeekday = (inWeek: boolean): number | null =>
      inWeek && weekdays.length ? mod(firstWeekday + weekdaysGone++, weekdays.length) + 1 : null

    const dates: NamedDate[] = []
    months.forEach(({ days, leap, leapDays, festival: outsideWeeks }, index) => {
      if (weeksRestart) weekdaysGone = 0
      const month = index + 1
      const held = festivalsOf(layout).filter((one) => one.month === month && (!one.leap || isLeap(one.leap)))
      const length = days + (isLeap(leap) ? leapDays : 0)
      for (let day = 1; day <= length; day++) {
        dates.push({ year, month, day, festival: 0, festivalName: null, weekday: nextWeekday(!outsideWeeks) })
        for (const { festival, name, inWeek } of held.filter((one) => one.day === day))
          dates.push({
            year,
            month,
            day,
            festival,
            festivalName: name,
            weekday: nextWeekday(inWeek),
          })
      }
    })
    return { firstDay: daysBefore(months, festivals, count), dates }
  }),
)

export const yearOf = (layout: YearLayout, year: number): Year => yearsOf(layout)(countOfYear(layout, year))

export function dateOfDay(layout: YearLayout, day: number): NamedDate {
  const startOf = (count: number): number => daysBefore(layout.months, layout.festivals, count)
  const SAMPLE_YEARS = 1e9
  let count = Math.floor(day / (startOf(SAMPLE_YEARS + 1) / SAMPLE_YEARS)) + 1
  while (startOf(count) > day) count--
  while (startOf(count + 1) <= day) count++
  const { firstDay, dates } = yearsOf(layout)(count)
  return dates[day - firstDay] as NamedDate
}

/** The id of a date's weekday, unless it is outside the week. */
export const weekdayIdOf = ({ weekdays }: YearLayout, { weekday }: NamedDate): Id | undefined =>
  weekday === null ? undefined : weekdays[weekday - 1]?.id

export const compareDays = (a: DayOfYear, b: DayOfYear): number =>
  a.month - b.month || a.day - b.day || a.festival - b.festival

/** The date's day number; for a date that the year lacks, that of the last day before it. */
export function dayOfDate(layout: YearLayout, date: CalendarDate): number {
  const { firstDay, dates } = yearOf(layout, date.year)
  const index = dates.findLastIndex((other) => compareDays(other, date) <= 0)
  return firstDay + Math.max(0, index)
}
