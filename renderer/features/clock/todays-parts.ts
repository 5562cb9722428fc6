import {
  dateOf,
  layoutOf,
  moonsOf,
  NO_PART,
  weekdayIdOf,
  yearlyDay,
  type Calendar,
  type YearlyDay,
} from '@shared/world/calendar'
import type { Id, Minutes } from '@shared/campaign'

/** What a new condition or way of repeating points at, to begin with. */
export function todaysParts(
  calendar: Calendar,
  time: Minutes,
): { day: YearlyDay; weekdayId: Id; moonId: Id } {
  const [layout, date] = [layoutOf(calendar), dateOf(calendar, time)]
  return {
    day: yearlyDay(layout, date),
    weekdayId: weekdayIdOf(layout, date) ?? layout.weekdays[0]?.id ?? NO_PART,
    moonId: moonsOf(calendar)[0]?.id ?? NO_PART,
  }
}
