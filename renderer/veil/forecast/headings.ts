import { dateOf, formatDate, formatTime, formatYear, HOUR, layoutOf, type Calendar } from '@shared/calendar'
import type { Forecast } from '@shared/veil'

/** The date over a run of hours, or the month over a run of days. */
interface Group {
  label: string
  first: number
  count: number
}

export function headingsOf(
  calendar: Calendar,
  { by, columns }: Forecast,
): { label: string; title: string; group: Group }[] {
  const layout = layoutOf(calendar)
  let group: Group | undefined
  return columns.map(({ start }, index) => {
    const { year, month, day, festival, timeOfDay } = dateOf(calendar, start)
    const date = formatDate(calendar, start)
    const above = by === 'hour' ? date : `${layout.months[month - 1]?.name} ${formatYear(layout, year)}`
    if (group?.label !== above) group = { label: above, first: index, count: 0 }
    group.count++
    return by === 'hour'
      ? {
          label: String(Math.floor(timeOfDay / HOUR)).padStart(2, '0'),
          title: formatTime(calendar, start),
          group,
        }
      : { label: festival ? '✦' : String(day), title: date, group }
  })
}
