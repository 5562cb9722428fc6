import { maxBy, sumBy } from 'es-toolkit'
import { commonCycle, mod, yearOf, type LeapStep } from '@shared/world/calendar'
import { sourceDate, type StaticData } from './fantasy-calendar-schema'
import type { Years } from './years'

/** In "400,!100,4" the first that fits decides, "!" denies and "+" ignores the offset. A cycle lists its years. */
export function leapYears({
  interval,
  offset,
  cyclic_interval,
}: StaticData['year_data']['leap_days'][number]): LeapStep[] {
  return interval
    .split(',')
    .map((term) => {
      const number = Number(term.replace(/\D/g, ''))
      if (cyclic_interval) return { every: offset, from: number, skips: false }
      return { every: Math.max(1, number), from: term.includes('+') ? 0 : offset, skips: term.includes('!') }
    })
    .reverse()
}

/** The days that eras have cut from the ends of years before this one. Here those years are whole. */
export function daysCut(
  { eras }: StaticData,
  { calendar, dayOf }: Years,
  thisYear: number,
): ReturnType<typeof yearOf>['dates'] {
  return eras.flatMap(({ date, settings }) => {
    if (!settings.ends_year || settings.starting_era || date.year >= thisYear) return []
    const { firstDay, dates } = yearOf(calendar, date.year)
    return dates.slice(dayOf(sourceDate(date)) - firstDay + 1)
  })
}

/**
 * How many days that tool's count falls short by, from the year 1 on, for a leap day in the year 0. It writes a rule
 * as cycles to add and subtract, and counts that day only if the longest of them is added, whatever the year shows.
 */
export function lostInYearZero(steps: LeapStep[]): number {
  const weights = new Map<number, number>()
  const add = (cycle: number, weight: number): unknown =>
    weights.set(cycle, (weights.get(cycle) ?? 0) + weight)
  for (const { every, skips } of steps.filter(({ every, from }) => mod(from, every) === 0)) {
    for (const [cycle, weight] of [...weights]) add(commonCycle(cycle, every), -weight)
    if (!skips) add(every, 1)
  }
  const cycles = [...weights].filter(([, weight]) => weight !== 0)
  const [, longest = 0] = maxBy(cycles, ([cycle]) => cycle) ?? []
  return sumBy(cycles, ([, weight]) => weight) - Number(longest > 0)
}
