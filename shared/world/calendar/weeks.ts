import { mostDays, type DayOfYear, type YearLayout } from './layout'

/**
 * The names of a numbered day's weekday and week. It has them only where they are the same in every year,
 * so that they can stand for its number.
 */
export function weekDateOf(
  { months, weekdays, weeks, weeksRestart, firstWeekday, festivals }: YearLayout,
  date: DayOfYear,
): { weekday: string; week: string } | undefined {
  const month = months[date.month - 1]
  if (!weeksRestart || weeks.length === 0 || !month || month.festival || date.festival) return undefined
  const taken = festivals.filter((one) => one.inWeek && one.monthId === month.id && one.afterDay < date.day)
  if (taken.some(({ leap }) => leap)) return undefined
  const own = weeks.filter(({ monthId }) => monthId === month.id)
  const named = own.length > 0 ? own : weeks.filter(({ monthId }) => monthId === null)
  const place = (firstWeekday % weekdays.length) + date.day - 1 + taken.length
  const [week, weekday] = [named[Math.floor(place / weekdays.length)], weekdays[place % weekdays.length]]
  return week && weekday && { weekday: weekday.name, week: week.name }
}

/** What a day is called where that is not its number: "Ashday, Second Week, Harvest", or a festival month of one day. */
export function nameOfDay(layout: YearLayout, date: DayOfYear): string | undefined {
  const month = layout.months[date.month - 1]
  if (month?.festival && mostDays(month) === 1 && date.day === 1) return month.name
  const names = weekDateOf(layout, date)
  return names && `${names.weekday}, ${names.week}, ${month?.name}`
}
