import { compareDays, festivalsOf, type DayOfYear, type YearLayout } from './layout'
import { NO_PART, type YearlyDay } from '@shared/campaign/records/calendar'

/** Where a yearly day falls. One whose month or festival the calendar lacks is past the end of the year. */
export function dayOfYear(layout: YearLayout, yearly: YearlyDay): DayOfYear {
  const never = { month: layout.months.length + 1, day: 1, festival: 0 }
  if ('festivalId' in yearly) {
    const { month, day, festival } = festivalsOf(layout).find(({ id }) => id === yearly.festivalId) ?? never
    return { month, day, festival }
  }
  const index = layout.months.findIndex(({ id }) => id === yearly.monthId)
  return index < 0 ? never : { month: index + 1, day: yearly.day, festival: 0 }
}

/** What falls at a place in the year. */
export function yearlyDay(layout: YearLayout, date: DayOfYear): YearlyDay {
  const festival = festivalsOf(layout).find((one) => compareDays(one, date) === 0)
  return festival
    ? { festivalId: festival.id }
    : { monthId: layout.months[date.month - 1]?.id ?? NO_PART, day: date.day }
}

export const fallsOnDate = (layout: YearLayout, yearly: YearlyDay, date: DayOfYear): boolean =>
  compareDays(dayOfYear(layout, yearly), date) === 0
