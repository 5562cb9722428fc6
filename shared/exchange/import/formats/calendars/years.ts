import { clamp, isEqual, sumBy } from 'es-toolkit'
import {
  calendarSchema,
  leapCycle,
  leapRuleOf,
  mod,
  weekdaysBefore,
  yearlyDay,
  yearOf,
  type CustomCalendar,
  type LeapRule,
  type LeapStep,
  type Month,
  type YearlyDay,
} from '@shared/world/calendar'
import type { Id } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { quoted } from '../../../clean-text'
import { fingerprint } from '../../plan/fingerprint'
import { parseAs } from '../json'

interface SourceLeapDays {
  name: string
  years: LeapStep[]
  count: number
  /** With this, it follows that day of the month and has no weekday. */
  after?: number
  /** Whether it takes a number there, and so moves those of the days after it. */
  numbered?: boolean
}

/** A month as the other tools see it, to whom a lone festival day is one too. */
export interface SourceMonth {
  name: string
  days: number
  festival: boolean
  numberedFrom?: number
  /** The years that have it, if not all do. */
  years?: LeapStep[]
  leapDays: SourceLeapDays[]
}

interface SourceYears {
  months: SourceMonth[]
  weekdays: string[]
  weeksRestart: boolean
  yearZero: boolean
  /** How far into the week each month begins if weeks restart, or else the year `weekYear`. */
  firstWeekday: number
  weekYear: number
}

/** The month is counted from 0, and the day from 1 among all that its month holds in that year. */
export interface SourceDate {
  year: number
  month: number
  day: number
}

/** Another tool's years in our terms, with the campaign minute 0 at the start of the year 1. */
export interface Years {
  calendar: CustomCalendar
  /** Both throw for a day that the calendar lacks. */
  dayOf(date: SourceDate): number
  yearly(month: number, day: number): YearlyDay
  /** The fewest and the most days that a month holds. */
  lengthsOf(month: number): [fewest: number, most: number]
}

/** Ids follow from names, so that a second import finds what the first made. */
export function idMaker(kind: string): (name: string) => Id {
  const counts = new Map<string, number>()
  return (name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1)
    return fingerprint([kind, name, counts.get(name)])
  }
}

const EVERY_YEAR = leapRuleOf([{ every: 1, from: 0, skips: false }])
const isEveryYear = (rule: LeapRule | null): boolean => rule === null || leapCycle(rule) === 1

/** A month that only some years may have. */
function occasional(
  id: Id,
  { name, days, festival, numberedFrom = 1 }: Omit<SourceMonth, 'leapDays'>,
  leap: LeapRule | null,
): Month {
  return {
    id,
    name,
    festival,
    numberedFrom,
    ...(isEveryYear(leap) ? { days, leap: null, leapDays: 1 } : { days: 0, leap, leapDays: days }),
  }
}

type Parts = Pick<CustomCalendar, 'months' | 'festivals'> & {
  /** The ids of the month and festivals that each of the file's months became. */
  made: Id[][]
}

function partsOf(sources: SourceMonth[], note: (message: string) => void): Parts {
  const { months, festivals, made }: Parts = { months: [], festivals: [], made: [] }
  const idFor = idMaker('month')
  for (const source of sources) {
    const ids: Id[] = []
    made.push(ids)
    function addFestival(
      name: string,
      month: Month,
      after: number,
      years?: LeapStep[],
      { inWeek = false, numbered = false } = {},
    ): void {
      const [id, afterDay, leap] = [idFor(name), clamp(after, 1, month.days), leapRuleOf(years ?? [])]
      festivals.push({
        id,
        name,
        monthId: month.id,
        afterDay,
        leap: isEveryYear(leap) ? null : leap,
        inWeek,
        numbered,
      })
      ids.push(id)
    }
    const { name, days, festival, years } = source
    const leapDays = years ? [] : source.leapDays.filter((each) => leapRuleOf(each.years))
    if (years && source.leapDays.length > 0)
      note(`The leap days of the leap month ${quoted(name)} are left out, so weekdays and moons will drift.`)
    if (days === 0 && leapDays.length === 0) continue
    const last = months.at(-1)
    const before = last?.leap ? undefined : last
    if (festival && before && days <= 1 && leapDays.every(({ count }) => count === 1)) {
      if (days === 1) addFestival(name, before, before.days, years)
      for (const each of leapDays) addFestival(each.name, before, before.days, each.years)
      continue
    }
    const month = occasional(idFor(name), source, leapRuleOf(years ?? []))
    months.push(month)
    ids.push(month.id)
    for (const each of leapDays) {
      const [leap, after] = [leapRuleOf(each.years), festival ? undefined : each.after]
      if (each.numbered && after === 0 && isEveryYear(leap)) month.numberedFrom++
      else if (each.numbered && after === 0)
        note(
          `${quoted(each.name)} has no number here, so the later days of ${quoted(name)} are numbered one lower.`,
        )
      else if (after !== undefined && after < days && !isEveryYear(leap))
        note(
          `In years with ${quoted(each.name)}, events that recur later in ${quoted(name)} come one day later here.`,
        )
      if (after === 0) {
        const opening = occasional(idFor(each.name), { name: each.name, days: 1, festival: true }, leap)
        months.splice(-1, 0, opening)
        ids.push(opening.id)
      } else if (after !== undefined)
        addFestival(each.name, month, after, each.years, { numbered: each.numbered && after < days })
      else if (!month.leap) Object.assign(month, { leap, leapDays: each.count })
      else if (isEqual(month.leap, leap)) month.leapDays += each.count
      else addFestival(each.name, month, days, each.years, { inWeek: !festival })
    }
  }
  return { months, festivals, made }
}

export function readYears(source: SourceYears, note: (message: string) => void): Years {
  const { months, festivals, made } = partsOf(source.months, note)
  if (months.length === 0) throw new InputError('Its calendar has no months.')
  const long = months.find(({ days, leapDays }) => Math.max(days, leapDays) > LIMITS.monthDays)
  if (long)
    throw new InputError(
      `The month ${quoted(long.name)} is too long. A month can have at most ${formatNumber(LIMITS.monthDays)} days.`,
    )
  const { weeksRestart, yearZero } = source
  const idFor = idMaker('weekday')
  const weekdays = source.weekdays.map((name) => ({ id: idFor(name), name }))
  const parts = { kind: 'custom', months, festivals, weekdays, weeksRestart, yearZero }
  const layout = parseAs(calendarSchema, parts, 'calendar') as CustomCalendar
  const gone = weeksRestart ? 0 : weekdaysBefore(layout, source.weekYear)
  const calendar = { ...layout, firstWeekday: mod(source.firstWeekday - gone, weekdays.length || 1) }

  const lacks = (month: number, day: number, year = ''): InputError =>
    new InputError(
      `The calendar has no day ${day} of ${source.months[month]?.name ?? `month ${month + 1}`}${year}.`,
    )

  function indexIn(layout: CustomCalendar, { year, month, day }: SourceDate): number {
    let left = day
    return yearOf(layout, year).dates.findIndex((date) => {
      const part = date.festival ? yearlyDay(layout, date) : undefined
      const id = part && 'festivalId' in part ? part.festivalId : months[date.month - 1]?.id
      return made[month]?.includes(id as Id) && --left === 0
    })
  }

  function dayOf(date: SourceDate): number {
    const { year, month, day } = date
    if (Math.abs(year) > LIMITS.year || (year === 0 && !yearZero))
      throw new InputError(`The calendar has no year ${year}.`)
    const index = indexIn(calendar, date)
    if (index < 0) throw lacks(month, day, ` in the year ${year}`)
    return yearOf(calendar, year).firstDay + index
  }

  // A yearly day is looked for in a year with no leap days, and then in one with them all.
  const shortest: CustomCalendar = {
    ...calendar,
    months: months.map((month) => (isEveryYear(month.leap) ? month : { ...month, leap: null })),
    festivals: festivals.filter(({ leap }) => !leap),
  }
  const longest: CustomCalendar = {
    ...calendar,
    months: months.map((month) => ({ ...month, leap: month.leap && EVERY_YEAR })),
    festivals: festivals.map((festival) => ({ ...festival, leap: null })),
  }

  function yearly(month: number, day: number): YearlyDay {
    for (const layout of [shortest, longest]) {
      const date = yearOf(layout, 1).dates[indexIn(layout, { year: 1, month, day })]
      if (date) return yearlyDay(layout, date)
    }
    throw lacks(month, day)
  }

  function lengthsOf(month: number): [number, number] {
    const { days = 0, leapDays = [] } = source.months[month] ?? {}
    const possible = leapDays.filter(({ years }) => leapRuleOf(years))
    const sure = possible.filter(({ years }) => isEveryYear(leapRuleOf(years)))
    return [days + sumBy(sure, ({ count }) => count), days + sumBy(possible, ({ count }) => count)]
  }

  return { calendar, dayOf, yearly, lengthsOf }
}
