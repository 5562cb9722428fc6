import {
  addDays,
  dateOf,
  DAY,
  dayOf,
  isNight,
  layoutOf,
  nextDawn,
  nextDusk,
  timeAt,
  yearOf,
  type Calendar,
  type Span,
} from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'

export const PERIODS = [
  { value: 'night', label: 'A night', by: ['hour'] },
  { value: 'day', label: 'A day', by: ['hour'] },
  { value: 'week', label: '7 days', by: ['day', 'hour'] },
  { value: 'month', label: '30 days', by: ['day', 'hour'] },
  { value: 'season', label: '90 days', by: ['day'] },
  { value: 'year', label: 'A year', by: ['day'] },
] as const
export type Period = (typeof PERIODS)[number]['value']

const DAYS = { day: 1, week: 7, month: 30, season: 90 }

/** A night is what is left of this one, or else the next. */
export function spanOf(calendar: Calendar, period: Period, from: Minutes): Span {
  if (period === 'night') {
    const start = isNight(calendar, from) ? from : nextDusk(calendar, from)
    return { start, end: nextDawn(calendar, start) }
  }
  const daysInYear = yearOf(layoutOf(calendar), dateOf(calendar, from).year).dates.length
  const days = period === 'year' ? Math.min(daysInYear, LIMITS.forecastDays) : DAYS[period]
  return { start: from, end: addDays(calendar, from, days) }
}

/** A column that stopped at some hour of its day would pass for the whole day. */
export function toWholeDays(calendar: Calendar, { start, end }: Span): Span {
  const midnight = timeAt(calendar, dayOf(calendar, end - 1) + 1)
  return { start, end: Math.min(midnight, start + LIMITS.forecastDays * DAY) }
}
