import type { Bond, Minutes } from '@shared/campaign'
import type { Calendar } from '@shared/campaign/records/calendar'
import { counted } from '@shared/base/text'
import { dateOf, timeOf } from './dates'
import { describeDuration } from './format'
import { monthAfter, monthCount, monthsInYear, parseDuration, parseLength } from './lengths'

/** How often something comes round: in minutes, or in months, which differ in length. */
export type RepeatPeriod = NonNullable<Bond['every']>
type Monthly = Exclude<RepeatPeriod, number>

export const everyYear = (calendar: Calendar): RepeatPeriod => ({ months: monthsInYear(calendar) })

/** "1 month" and "2 years" go by the calendar. Any other length is as long as it is the first time. */
export function parsePeriod(calendar: Calendar, text: string, from: Minutes): RepeatPeriod {
  const [first, { months, minutes }] = [parseDuration(calendar, text, from), parseLength(calendar, text)]
  return minutes === 0 && Number.isInteger(months) ? { months } : first
}

export function describePeriod(calendar: Calendar, period: RepeatPeriod): string {
  if (typeof period === 'number') return describeDuration(period)
  const years = period.months / monthsInYear(calendar)
  return Number.isInteger(years) ? counted(years, 'year') : counted(period.months, 'month')
}

/** The day of the month that is meant: the 31st, though a short month has brought this turn forward. */
function dayMeant(calendar: Calendar, turn: Minutes, { on }: Monthly): NonNullable<Monthly['on']> {
  const date = dateOf(calendar, turn)
  return on && timeOf(calendar, { ...date, ...on }) === turn ? on : { day: date.day, festival: date.festival }
}

/** The time of the turn that comes `turns` after this one. */
export function turnAfter(calendar: Calendar, turn: Minutes, period: RepeatPeriod, turns: number): Minutes {
  if (typeof period === 'number') return turn + turns * period
  if (turns === 0) return turn
  const date = dateOf(calendar, turn)
  const month = monthAfter(calendar, date, turns * period.months, period.months)
  return timeOf(calendar, { ...date, ...month, ...dayMeant(calendar, turn, period) })
}

/** The period, made to remember this turn's day through later months that lack it. */
export const keepingDay = (calendar: Calendar, turn: Minutes, period: RepeatPeriod): RepeatPeriod =>
  typeof period === 'number' ? period : { ...period, on: dayMeant(calendar, turn, period) }

/** How many turns have come by a time, this one included. */
export function turnsBy(calendar: Calendar, turn: Minutes, period: RepeatPeriod, time: Minutes): number {
  if (time < turn) return 0
  if (typeof period === 'number') return Math.floor((time - turn) / period) + 1
  const monthAt = (at: Minutes): number => monthCount(calendar, dateOf(calendar, at))
  const last = Math.floor((monthAt(time) - monthAt(turn)) / period.months)
  return last + Number(turnAfter(calendar, turn, period, last) <= time)
}
