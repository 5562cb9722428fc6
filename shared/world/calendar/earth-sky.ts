import {
  Body,
  Equator,
  Horizon,
  MoonPhase,
  Observer,
  SearchLocalSolarEclipse,
  SearchLunarEclipse,
  SearchRiseSet,
  SearchSunLongitude,
} from 'astronomy-engine'
import { gregorianEaster, orthodoxEaster } from 'date-easter'
import { LIMITS } from '@shared/base/limits'
import { byIdentity, byValue } from '@shared/base/memo'
import { dayOf, timeAt } from './dates'
import { dateOfDay, dayOfDate, layoutOf } from './layout'
import type { EarthCalendar } from '@shared/campaign/records/calendar'
import { fromInstant, toInstant } from './time-zone'
import { DAY, type Span } from '@shared/base/time'

export interface SkyEvent extends Span {
  kind: 'equinox' | 'goodFriday' | 'lunarEclipse' | 'solarEclipse'
}

const FIRST_GOOD_FRIDAY = 30
const FIRST_GREGORIAN_EASTER = 1583

/** The altitude of a body's centre as it rises, after refraction and its own width. */
const HORIZON = -0.83

/** The whole minutes of a span in which a body is above the horizon. */
function whileUp(body: Body, observer: Observer, { start, end }: Span): Span[] {
  const turns: { at: number; rises: boolean }[] = []
  for (const direction of [1, -1]) {
    for (let from = start; from < end;) {
      const found = SearchRiseSet(body, observer, direction, toInstant(from), (end - from) / DAY)
      if (!found) break
      turns.push({ at: fromInstant(found.date), rises: direction > 0 })
      from = fromInstant(found.date) + 1
    }
  }
  turns.sort((a, b) => a.at - b.at)
  if (!turns[0]) {
    const middle = toInstant((start + end) / 2)
    const { ra, dec } = Equator(body, middle, observer, true, true)
    return Horizon(middle, observer, ra, dec).altitude > HORIZON ? [whole(start, end)] : []
  }
  return [{ at: start, rises: !turns[0].rises }, ...turns]
    .flatMap(({ at, rises }, index) => (rises ? whole(at, turns[index]?.at ?? end) : []))
    .filter((span) => span.start < span.end)
}

const whole = (start: number, end: number): Span => ({ start: Math.round(start), end: Math.round(end) })

/** Eclipses that peak in a span and can be seen from here. A penumbral one is too faint to count. */
function eclipses(observer: Observer, { start, end }: Span): SkyEvent[] {
  const found: SkyEvent[] = []
  const add = (kind: SkyEvent['kind'], body: Body, peak: number, span: Span): void => {
    if (peak >= start && peak < end)
      found.push(...whileUp(body, observer, span).map((up) => ({ ...up, kind })))
  }
  for (let from = start - DAY; from < end; from += DAY) {
    const { peak, sd_partial: half } = SearchLunarEclipse(toInstant(from))
    from = fromInstant(peak.date)
    if (half > 0) add('lunarEclipse', Body.Moon, from, { start: from - half, end: from + half })
  }
  for (let from = start - DAY; from < end; from += DAY) {
    const {
      peak,
      partial_begin: first,
      partial_end: last,
    } = SearchLocalSolarEclipse(toInstant(from), observer)
    from = fromInstant(peak.time.date)
    add('solarEclipse', Body.Sun, from, {
      start: fromInstant(first.time.date),
      end: fromInstant(last.time.date),
    })
  }
  return found
}

/** Eclipses are searched for in blocks of this many minutes. */
const BLOCK = 365 * DAY

/** Beyond the years that can be entered, the orbits' series stop making sense. */
const isComputable = (utc: number): boolean => Math.abs(utc) < (LIMITS.earthYear + 2) * 365.25 * DAY

/** Skies are remembered by value, because every edit of the settings, such as moving the clock, copies the calendar. */
const skies = byValue(4, (json: string) => {
  const calendar = JSON.parse(json) as EarthCalendar
  const layout = layoutOf(calendar)
  const observer = new Observer(calendar.latitude, calendar.longitude, 0)
  const moved = <T extends Span>(span: T, by: number): T => ({
    ...span,
    start: span.start + by,
    end: span.end + by,
  })
  const wholeDay = (day: number): Span => ({ start: timeAt(calendar, day), end: timeAt(calendar, day + 1) })
  const utcDay = (day: number): Span => moved(wholeDay(day), -calendar.epoch)
  const eclipsesOf = byValue(16, (block: number) =>
    eclipses(observer, { start: block * BLOCK, end: (block + 1) * BLOCK }),
  )

  const feastsOf = byValue(16, (year: number) => {
    const feasts = new Map<number, SkyEvent['kind'][]>()
    const add = (day: number, kind: SkyEvent['kind']): unknown =>
      feasts.set(day, [...(feasts.get(day) ?? []), kind])
    for (const [month, longitude] of [
      [3, 0],
      [9, 180],
    ] as const) {
      const from = dayOfDate(layout, { year, month, day: 5, festival: 0 }) * DAY
      const equinox = SearchSunLongitude(longitude, toInstant(from), 30)
      if (equinox) add(dayOf(calendar, Math.floor(fromInstant(equinox.date)) + calendar.epoch), 'equinox')
    }
    if (year >= FIRST_GOOD_FRIDAY) {
      // Until the Gregorian reform, the West kept the reckoning that the Orthodox churches still use.
      const { month, day } = (year < FIRST_GREGORIAN_EASTER ? orthodoxEaster : gregorianEaster)(year)
      add(dayOfDate(layout, { year, month, day, festival: 0 }) - 2, 'goodFriday')
    }
    return feasts
  })

  return {
    daylight: byValue(4000, (day: number): Span[] =>
      isComputable(day * DAY)
        ? whileUp(Body.Sun, observer, utcDay(day)).map((span) => moved(span, calendar.epoch))
        : [],
    ),
    events: byValue(4000, (day: number): SkyEvent[] => {
      const { start, end } = utcDay(day)
      if (!isComputable(start)) return []
      const blocks = new Set([start - DAY, end + DAY].map((utc) => Math.floor(utc / BLOCK)))
      const feasts = feastsOf(dateOfDay(layout, day).year).get(day) ?? []
      return [
        ...feasts.map((kind) => ({ kind, ...wholeDay(day) })),
        ...[...blocks]
          .flatMap(eclipsesOf)
          .filter((eclipse) => eclipse.start < end && eclipse.end > start)
          .map((eclipse) => moved(eclipse, calendar.epoch)),
      ]
    }),
    moonAge: byValue(4000, (time: number) => MoonPhase(toInstant(time - calendar.epoch)) / 360),
  }
})

/** The real sky over a place: each day's daylight and events, and how far the moon is through its cycle. */
export const earthSky = byIdentity((calendar: EarthCalendar) => skies(JSON.stringify(calendar)))
