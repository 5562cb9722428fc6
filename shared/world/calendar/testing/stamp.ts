import { dateOf, formatClock, type Calendar } from '@shared/world/calendar'

const twoDigits = (value: number) => String(value).padStart(2, '0')

/** "1021-09-14 03:30". The first festival after that day is "1021-09-14+1". */
export function formatStamp(calendar: Calendar, time: number) {
  const { year, month, day, festival } = dateOf(calendar, time)
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}${festival ? `+${festival}` : ''}`
  return `${date} ${formatClock(calendar, time)}`
}
