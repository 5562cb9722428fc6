import { dateOf, formatDate, formatYear, layoutOf, type Calendar } from '@shared/world/calendar'
import type { Forecast } from '@shared/world/veil'

/** The date over a run of hours, or the month over a run of days. */
interface Group {
  label: string
  first: number
  count: number
}

/** The group that each column is in. */
export function columnGroups(calendar: Calendar, { by, columns }: Forecast): Group[] {
  const layout = layoutOf(calendar)
  let group: Group | undefined
  return columns.map(({ start }, index) => {
    const { year, month } = dateOf(calendar, start)
    const label =
      by === 'hour'
        ? formatDate(calendar, start)
        : `${layout.months[month - 1]?.name} ${formatYear(layout, year)}`
    if (group?.label !== label) group = { label, first: index, count: 0 }
    group.count++
    return group
  })
}
