import type { Id, Minutes } from '@shared/campaign'
import { dateOf, dayOf, timeOfDayAt } from './dates'
import { formatTime, formatTimeOfDay, formatWeekday, formatYearlyDay } from './format'
import { compareDays, layoutOf, weekdayIdOf } from './layout'
import { findMoon, moonOn, moonsOf } from './moons'
import type { Calendar, Clause, Condition, Phase } from '@shared/campaign/records/calendar'
import { isNight } from './sky'
import { dayOfYear } from './yearly-days'

export const clausesOf = (condition: Condition | null): Clause[] =>
  condition?.kind === 'all' ? condition.of : condition ? [condition] : []

export const conditionOf = (clauses: Clause[]): Condition | null =>
  clauses.length > 1 ? { kind: 'all', of: clauses } : (clauses[0] ?? null)

/** Whether a condition is met at a time. No condition always is. */
export function holds(calendar: Calendar, condition: Condition | null, time: Minutes): boolean {
  if (!condition) return true
  switch (condition.kind) {
    case 'all':
      return condition.of.every((clause) => holds(calendar, clause, time))
    case 'night':
      return isNight(calendar, time)
    case 'day':
      return !isNight(calendar, time)
    case 'moon': {
      const moon = findMoon(calendar, condition.moonId)
      return moon !== undefined && moonOn(calendar, moon, dayOf(calendar, time)).phase === condition.phase
    }
    case 'weekday':
      return weekdayIdOf(layoutOf(calendar), dateOf(calendar, time)) === condition.weekdayId
    case 'hours': {
      const { from, to } = condition
      const now = timeOfDayAt(calendar, time)
      return from < to ? from <= now && now < to : from <= now || now < to
    }
    case 'yearly': {
      const layout = layoutOf(calendar)
      const [from, to] = [dayOfYear(layout, condition.from), dayOfYear(layout, condition.to)]
      const today = dateOf(calendar, time)
      const [begun, unfinished] = [compareDays(from, today) <= 0, compareDays(today, to) <= 0]
      return compareDays(from, to) <= 0 ? begun && unfinished : begun || unfinished
    }
    case 'between':
      return condition.from <= time && time < condition.to
  }
}

/** "full moon", or "full moon (Ember)" where there are several. */
export function describePhase(calendar: Calendar, moonId: Id, phase: Phase): string {
  const moon = findMoon(calendar, moonId)
  if (!moon) return `${phase} moon, which never comes: there is no such moon`
  return moonsOf(calendar).length > 1 ? `${phase} moon (${moon.name})` : `${phase} moon`
}

/** "at night and at the full moon", to follow "Only". */
export function describeCondition(calendar: Calendar, condition: Condition): string {
  switch (condition.kind) {
    case 'all':
      return condition.of.map((clause) => describeCondition(calendar, clause)).join(' and ')
    case 'night':
      return 'at night'
    case 'day':
      return 'by day'
    case 'moon':
      return `at the ${describePhase(calendar, condition.moonId, condition.phase)}`
    case 'weekday':
      return `on ${formatWeekday(calendar, condition.weekdayId)}`
    case 'hours':
      return `from ${formatTimeOfDay(condition.from)} until ${formatTimeOfDay(condition.to)}`
    case 'yearly':
      return `from ${formatYearlyDay(calendar, condition.from)} to ${formatYearlyDay(calendar, condition.to)}`
    case 'between':
      return `from ${formatTime(calendar, condition.from)} until ${formatTime(calendar, condition.to)}`
  }
}
