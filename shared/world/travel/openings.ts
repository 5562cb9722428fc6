import type { Crossing, Id, Minutes } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { clausesOf, daylightOn, dayOf, holds, timesAt, type Calendar } from '@shared/world/calendar'

/** From when plots will have opened crossings that are closed now. */
export type Unlockings = ReadonlyMap<Id, Minutes>

/** The first minute from a time on at which a crossing is open, or null if a forecast sees none. */
export function nextOpening(
  calendar: Calendar,
  { id, closed, condition }: Crossing,
  time: Minutes,
  unlockings: Unlockings,
): Minutes | null {
  const from = closed ? Math.max(time, unlockings.get(id) ?? Infinity) : time
  if (from === Infinity) return null
  if (holds(calendar, condition, from)) return from
  const clauses = clausesOf(condition)
  const hours = [0, ...clauses.flatMap((clause) => (clause.kind === 'hours' ? clause.from : []))]
  const starts = clauses.flatMap((clause) => (clause.kind === 'between' ? clause.from : []))
  const bySun = clauses.some(({ kind }) => kind === 'night' || kind === 'day')
  const earliest = Math.max(from, ...starts)
  const firstDay = dayOf(calendar, earliest)
  // A condition comes true only at midnight, sunrise, sunset, or a time that it names.
  for (let day = firstDay; day < firstDay + LIMITS.forecastDays; day++) {
    const turns = [
      ...(day === firstDay ? [earliest] : []),
      ...hours.flatMap((hour) => timesAt(calendar, day, hour)),
      ...(bySun ? daylightOn(calendar, day).flatMap(({ start, end }) => [start, end]) : []),
    ]
    const open = turns.filter((turn) => turn >= earliest && holds(calendar, condition, turn))
    if (open.length > 0) return Math.min(...open)
  }
  return null
}
