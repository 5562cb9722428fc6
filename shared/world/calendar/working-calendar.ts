import { isEqual } from 'es-toolkit'
import type { Id, Minutes } from '@shared/campaign'
import { carrier, carryYearlyDay } from './carry'
import { heirOf } from './heirs'
import { timeOf, type DateParts } from './dates'
import type { Calendar, CustomCalendar } from '@shared/campaign/records/calendar'
import { DAY, mod } from '@shared/base/time'

/**
 * A calendar being edited. Each part that points into it is remembered with the calendar in which the GM
 * last set it, so that a month cut short and then put right leaves its equinox where it was.
 */
export interface WorkingCalendar {
  latest: CustomCalendar
  festivals: CustomCalendar
  seasons: CustomCalendar
  equinoxes: CustomCalendar
  /** The calendar in which each moon's date was typed. The others keep their present phase instead. */
  moons: Record<Id, CustomCalendar>
}

/** The calendar, moved so that the clock reads a date. The clock's minute stays, and with it every timer. */
export const anchored = <T extends Calendar>(calendar: T, clock: Minutes, date: DateParts): T => ({
  ...calendar,
  epoch: calendar.epoch + clock - timeOf(calendar, date),
})

/** The calendar moved by some minutes, so that its moons keep their dates and not their minutes. */
export const movedWithMoons = (calendar: CustomCalendar, by: number): CustomCalendar => ({
  ...calendar,
  epoch: calendar.epoch + by,
  moons: calendar.moons.map((moon) => ({ ...moon, newMoon: moon.newMoon + by })),
})

/** Dates each moon from its last new moon, so that editing its cycle leaves tonight's phase nearly as it is. */
export const withRecentMoons = (calendar: CustomCalendar, now: Minutes): CustomCalendar => ({
  ...calendar,
  moons: calendar.moons.map((moon) => ({
    ...moon,
    newMoon: Math.round(now - mod(now - moon.newMoon, moon.days * DAY)),
  })),
})

export function workingCalendar(calendar: CustomCalendar, now: Minutes): WorkingCalendar {
  const latest = withRecentMoons(calendar, now)
  return { latest, festivals: latest, seasons: latest, equinoxes: latest, moons: {} }
}

/** Starts afresh from a shape, placed so that the clock reads a date. Its moons keep to its months. */
export function workingShape(shape: CustomCalendar, now: Minutes, date: DateParts): WorkingCalendar {
  const working = workingCalendar(movedWithMoons(shape, now - timeOf(shape, date)), now)
  return { ...working, moons: Object.fromEntries(shape.moons.map(({ id }) => [id, working.latest])) }
}

/** Takes in an edit of the calendar that the GM was shown. */
export function withCalendarEdit(
  working: WorkingCalendar,
  shown: CustomCalendar,
  latest: CustomCalendar,
): WorkingCalendar {
  const lastSet = (part: 'festivals' | 'seasons' | 'equinoxes'): CustomCalendar =>
    isEqual(shown[part], latest[part]) ? working[part] : latest
  const dated = latest.moons.filter(({ id, newMoon }) =>
    shown.moons.some((moon) => moon.id === id && moon.newMoon !== newMoon),
  )
  return {
    latest,
    festivals: lastSet('festivals'),
    seasons: lastSet('seasons'),
    equinoxes: lastSet('equinoxes'),
    moons: { ...working.moons, ...Object.fromEntries(dated.map(({ id }) => [id, latest])) },
  }
}

/** The calendar as it now stands. `anchor` says which date the clock reads in it. */
export function resolvedCalendar(
  { latest, ...setIn }: WorkingCalendar,
  anchor: (calendar: CustomCalendar) => CustomCalendar,
): CustomCalendar {
  const festivals = setIn.festivals.festivals.flatMap((festival) => {
    const month = heirOf(setIn.festivals.months, latest.months, festival.monthId)
    return month
      ? { ...festival, monthId: month.id, afterDay: Math.min(festival.afterDay, month.days || 1) }
      : []
  })
  const weeks = latest.weeks.filter(
    ({ monthId }) => !monthId || latest.months.some(({ id }) => id === monthId),
  )
  const calendar = anchor({ ...latest, festivals, weeks })
  return {
    ...calendar,
    seasons: setIn.seasons.seasons.map((season) => ({
      ...season,
      start: carryYearlyDay(setIn.seasons, calendar, season.start),
    })),
    equinoxes: setIn.equinoxes.equinoxes.map((day) => carryYearlyDay(setIn.equinoxes, calendar, day)),
    moons: latest.moons.map((moon) => {
      const typedIn = setIn.moons[moon.id]
      const typed = typedIn?.moons.find(({ id }) => id === moon.id)
      return typedIn && typed
        ? { ...moon, newMoon: carrier(typedIn, calendar, 'dates').time(typed.newMoon) }
        : moon
    }),
  }
}
