import type { Minutes } from '@shared/campaign'
import {
  clausesOf,
  clockChange,
  covers,
  daylightOn,
  dayOf,
  holds,
  timeAt,
  timesAt,
  type Calendar,
  type Clause,
  type Condition,
  type Span,
} from '@shared/world/calendar'

/** The clauses that come round again, from the rarest. The first three hold for whole days. */
const RECURRING: Clause['kind'][] = ['yearly', 'moon', 'weekday', 'hours', 'night', 'day']
const WHOLE_DAYS = RECURRING.slice(0, 3)

/** The minutes of a day at which any of some clauses may begin or cease to hold. */
const turnsOn = (calendar: Calendar, clauses: Clause[], day: number): Minutes[] => [
  timeAt(calendar, day),
  ...clauses.flatMap((clause) => {
    if (WHOLE_DAYS.includes(clause.kind)) return []
    if (clause.kind === 'between') return [clause.from, clause.to]
    if (clause.kind !== 'hours') return daylightOn(calendar, day).flatMap(({ start, end }) => [start, end])
    const hours = [clause.from, clause.to].flatMap((hour) => timesAt(calendar, day, hour))
    return [...hours, clockChange(calendar, day) ?? []].flat()
  }),
]

/** The first minute of a span at which a condition holds or, if that is not `wanted`, does not. */
export function firstMinute(
  calendar: Calendar,
  condition: Condition,
  span: Span,
  wanted = true,
): Minutes | null {
  const clauses = clausesOf(condition)
  const daily = wanted ? clauses.filter(({ kind }) => WHOLE_DAYS.includes(kind)) : []
  const lastDay = dayOf(calendar, span.end - 1)
  for (let day = dayOf(calendar, span.start); day <= lastDay; day++) {
    const start = Math.max(span.start, timeAt(calendar, day))
    if (!daily.every((clause) => holds(calendar, clause, start))) continue
    const today = { start, end: Math.min(span.end, timeAt(calendar, day + 1)) }
    const found = [start, ...turnsOn(calendar, clauses, day)].filter(
      (turn) => covers(today, turn) && holds(calendar, condition, turn) === wanted,
    )
    if (found.length > 0) return Math.min(...found)
  }
  return null
}

/** When the occasion on which a condition held is over: for "the new moon at night", the new moon. */
export function endOfOccasion(calendar: Calendar, condition: Condition, span: Span): Minutes {
  const clauses = clausesOf(condition)
  const [rarest] = RECURRING.flatMap((kind) => clauses.filter((clause) => clause.kind === kind))
  return (rarest && firstMinute(calendar, rarest, span, false)) ?? span.start
}
