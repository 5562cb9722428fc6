import type { CalendarEvent } from '@shared/campaign'
import { describePhase } from './conditions'
import { dayOf, timeAt } from './dates'
import { formatTime, formatTimeOfDay, formatWeekday, formatYearlyDay } from './format'
import { dateOfDay, layoutOf, weekdayIdOf, yearOf } from './layout'
import { findMoon, reachesPhase } from './moons'
import type { Calendar, Recurrence } from '@shared/campaign/records/calendar'
import { DAY, type Span } from '@shared/base/time'
import { fallsOnDate } from './yearly-days'

function fallsOn(calendar: Calendar, when: Exclude<Recurrence, { kind: 'once' }>, day: number): boolean {
  const date = dateOfDay(layoutOf(calendar), day)
  if (when.kind === 'yearly') return fallsOnDate(layoutOf(calendar), when.on, date)
  if (when.kind === 'monthly')
    return date.day === when.day && !date.festival && !layoutOf(calendar).months[date.month - 1]?.festival
  if (when.kind === 'weekly') return weekdayIdOf(layoutOf(calendar), date) === when.weekdayId
  const moon = findMoon(calendar, when.moonId)
  if (!moon || !reachesPhase(calendar, moon, when.phase, day)) return false
  if (when.which === 'every') return true
  const { firstDay, dates } = yearOf(layoutOf(calendar), date.year)
  const step = when.which === 'first' ? -1 : 1
  for (let other = day + step; dates[other - firstDay]; other += step)
    if (reachesPhase(calendar, moon, when.phase, other)) return false
  return true
}

/** Each run of an event that overlaps a span. A recurring one keeps to the wall clock. */
export function occurrences(
  calendar: Calendar,
  { when, duration }: Pick<CalendarEvent, 'when' | 'duration'>,
  within: Span,
): Span[] {
  const runs: Span[] = []
  if (when.kind === 'once') runs.push({ start: when.start, end: when.start + duration })
  else {
    const firstDay = dayOf(calendar, within.start) - Math.ceil((when.at + duration) / DAY)
    const lastDay = dayOf(calendar, within.end) + 1
    for (let day = firstDay; day <= lastDay; day++)
      if (fallsOn(calendar, when, day))
        runs.push({ start: timeAt(calendar, day, when.at), end: timeAt(calendar, day, when.at + duration) })
  }
  return runs.filter(({ start, end }) => start < within.end && end > within.start)
}

/** "Every Moonday at 18:00", "The year's first full moon". */
export function describeRecurrence(calendar: Calendar, when: Recurrence): string {
  if (when.kind === 'once') return formatTime(calendar, when.start)
  const at = when.at ? ` at ${formatTimeOfDay(when.at)}` : ''
  if (when.kind === 'yearly') return `Every year on ${formatYearlyDay(calendar, when.on)}${at}`
  if (when.kind === 'monthly') return `Day ${when.day} of every month${at}`
  if (when.kind === 'weekly') return `Every ${formatWeekday(calendar, when.weekdayId)}${at}`
  const which = when.which === 'every' ? 'Every' : `The year’s ${when.which}`
  return `${which} ${describePhase(calendar, when.moonId, when.phase)}${at}`
}
