import { isEqual, sortBy, sumBy } from 'es-toolkit'
import {
  leapRuleOf,
  leapsBefore,
  yearlyDay,
  yearOf,
  type CustomCalendar,
  type LeapStep,
  type YearlyDay,
} from '@shared/world/calendar'
import type { StaticData } from './calendarium-schema'
import type { SourceDate } from './years'

/** The longest interval that fits decides. If the shortest is an exception, it is one to every year. */
export function leapYears({ interval, offset }: StaticData['leapDays'][number]): LeapStep[] {
  const steps = sortBy(interval, ['interval']).flatMap(({ interval: every, exclusive: skips }) =>
    every > 0 ? { every, from: offset, skips } : [],
  )
  return steps[0]?.skips ? [{ every: 1, from: offset, skips: false }, ...steps] : steps
}

/** The days since the year 1 began, by which Calendarium turns moons and seasons. It leaves out festival days. */
export function daysCounted({ months, leapDays }: StaticData, date: SourceDate): number {
  const year = date.year < 0 ? date.year + 1 : date.year
  const inMonths = sumBy(months, ({ type, length }, index) =>
    type === 'intercalary' ? 0 : length * (year - 1 + Number(index < date.month)),
  )
  const leaps = sumBy(leapDays, (day) =>
    day.intercalary ? 0 : leapsBefore(leapRuleOf(leapYears(day)), year + Number(day.timespan < date.month)),
  )
  return inMonths + leaps + date.day - 1
}

/**
 * The leap days that Calendarium counts before a year, beyond those that it shows. Its count takes an offset the
 * other way round, and takes each interval to lie within the shorter ones.
 */
export function miscounted({ leapDays }: StaticData, year: number): number {
  if (year <= 1) return 0
  return sumBy(leapDays, (day) => {
    if (day.intercalary) return 0
    let [counted, shorter] = [0, 0]
    for (const { interval, exclusive, ignore } of sortBy(day.interval, ['interval'])) {
      if (interval <= 0) continue
      const years = Math.floor((year - 1 + (ignore ? 0 : day.offset)) / interval)
      counted += exclusive ? -years : years * (1 - shorter)
      shorter += exclusive ? -1 : 1
    }
    return counted - leapsBefore(leapRuleOf(leapYears(day)), year)
  })
}

/** How far into the week Calendarium begins a year from 1 on. It counts afresh after an era that cuts a year short. */
export function firstWeekdayOf(data: StaticData, year: number): number {
  const cut = data.eras.find((era) => era.endsYear && !era.isStartingEra && era.date && era.date.year < year)
  const count = year - (cut?.date?.year ?? 0)
  // It leaves the offset out of the first year.
  if (count === 1) return data.firstWeekDay
  const days = daysCounted(data, { year: count, month: 0, day: 1 }) + miscounted(data, count)
  return data.firstWeekDay + data.offset + days
}

/** Where a season begins. Calendarium counts a festival as the start of the month after it. */
export function seasonStart(calendar: CustomCalendar, year: number, set: YearlyDay): YearlyDay {
  if (!('day' in set) || set.day > 1) return set
  const { dates } = yearOf(calendar, year)
  const index = dates.findIndex((date) => isEqual(yearlyDay(calendar, date), set))
  const eve = dates
    .slice(0, index)
    .findLastIndex(({ month, festival }) => !festival && !calendar.months[month - 1]?.festival)
  const first = dates[eve + 1]
  return index >= 0 && first ? yearlyDay(calendar, first) : set
}
