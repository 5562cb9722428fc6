import { byIdentity } from '@shared/base/memo'
import { dayOf, timeAt } from './dates'
import { earthSky, type SkyEvent } from './earth-sky'
import { formatClock } from './format'
import { compareDays, dateOfDay } from './layout'
import type { Calendar, CustomCalendar } from '@shared/campaign/records/calendar'
import { covers, HOUR, type Minutes, type Span } from '@shared/base/time'
import { dayOfYear, fallsOnDate } from './yearly-days'

const seasonsInOrder = byIdentity((calendar: CustomCalendar) =>
  calendar.seasons
    .map((season) => ({ ...season, start: dayOfYear(calendar, season.start) }))
    .sort((a, b) => compareDays(a.start, b.start)),
)

/** When the sun is up on a day: never in a polar night, and in two parts if it sets after midnight. */
export function daylightOn(calendar: Calendar, day: number): Span[] {
  if (calendar.kind === 'earth') return earthSky(calendar).daylight(day)
  const date = dateOfDay(calendar, day)
  const seasons = seasonsInOrder(calendar)
  const season = seasons.findLast(({ start }) => compareDays(start, date) <= 0) ?? seasons.at(-1)
  if (!season || season.sunrise === season.sunset) return []
  return [{ start: timeAt(calendar, day, season.sunrise), end: timeAt(calendar, day, season.sunset) }]
}

export const isNight = (calendar: Calendar, time: Minutes): boolean =>
  !daylightOn(calendar, dayOf(calendar, time)).some((span) => covers(span, time))

/** Equinoxes, and on Earth Good Friday and visible eclipses, that touch a day. */
export function skyEventsOn(calendar: Calendar, day: number): SkyEvent[] {
  if (calendar.kind === 'earth') return earthSky(calendar).events(day)
  const date = dateOfDay(calendar, day)
  if (!calendar.equinoxes.some((equinox) => fallsOnDate(calendar, equinox, date))) return []
  return [{ kind: 'equinox', start: timeAt(calendar, day), end: timeAt(calendar, day + 1) }]
}

function nextTurn(calendar: Calendar, time: Minutes, edge: keyof Span, usualHour: number): Minutes {
  for (let day = dayOf(calendar, time); ; day++) {
    const midnight = timeAt(calendar, edge === 'start' ? day : day + 1)
    const turn =
      daylightOn(calendar, day).find((span) => span[edge] !== midnight)?.[edge] ??
      timeAt(calendar, day, usualHour * HOUR)
    if (turn > time) return turn
  }
}

/** The first sunrise after a time. On a day with none it is 06:00, so days still turn in a polar winter. */
export const nextDawn = (calendar: Calendar, time: Minutes): Minutes => nextTurn(calendar, time, 'start', 6)

/** The first sunset after a time; 18:00 on a day with none. */
export const nextDusk = (calendar: Calendar, time: Minutes): Minutes => nextTurn(calendar, time, 'end', 18)

/** "Daylight 06:00–18:00". */
export function describeDaylight(calendar: Calendar, day: number): string {
  const spans = daylightOn(calendar, day)
  const [midnight, nextMidnight] = [timeAt(calendar, day), timeAt(calendar, day + 1)]
  if (!spans[0]) return 'The sun does not rise'
  if (spans[0].start === midnight && spans[0].end === nextMidnight) return 'The sun does not set'
  const hours = spans.map(
    ({ start, end }) =>
      `${formatClock(calendar, start)}–${end === nextMidnight ? '24:00' : formatClock(calendar, end)}`,
  )
  return `Daylight ${hours.join(' and ')}`
}
