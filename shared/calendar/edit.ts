import type { Draft, Minutes } from '@shared/campaign'
import { clausesOf, conditionOf, describeCondition } from './conditions'
import { dateOf, timeOf, type DateParts } from './dates'
import { describeRecurrence } from './events'
import { formatTime } from './format'
import { compareDays, festivalsOf, layoutOf } from './layout'
import { checkTime } from './parse'
import type { Calendar, Clause, CustomCalendar, DayOfYear, Recurrence } from './schema'
import { DAY, mod } from './units'

/** Dated records keep either their dates as written, or their distance in time from the clock. */
export type Keep = 'dates' | 'distances'

/** A dated record that reads differently after a calendar edit. */
export interface Redated {
  name: string
  before: string
  after: string
}

/** Where an entry of one list is in another: under its own name, else in its old place, else last. */
function follow(before: string[], after: string[], ordinal: number): number {
  const name = before[ordinal - 1] ?? ''
  if (after[ordinal - 1] === name) return ordinal
  return after.indexOf(name) + 1 || Math.min(ordinal, after.length) || ordinal
}

const names = (entries: { name: string }[]): string[] => entries.map(({ name }) => name)

/** The same day of the year in another calendar or, if that lacks it, the last day before it. */
function carryDay(from: Calendar, to: Calendar, date: DayOfYear): DayOfYear {
  const [before, after] = [layoutOf(from), layoutOf(to)]
  const month = follow(names(before.months), names(after.months), date.month)
  const { days, leap } = after.months[month - 1] ?? { days: 1 }
  const place = { month, day: Math.min(date.day, days + (leap ? 1 : 0)), festival: date.festival }
  if (!date.festival) return place
  const name = festivalsOf(before).find((festival) => compareDays(festival, date) === 0)?.name
  const inPlace = festivalsOf(after).find((festival) => compareDays(festival, place) === 0)
  const same =
    inPlace?.name === name ? inPlace : (festivalsOf(after).find((one) => one.name === name) ?? inPlace)
  return same ? { month: same.month, day: same.day, festival: same.festival } : { ...place, festival: 0 }
}

/** What the date at a time is called in another calendar. */
export function carryDate(from: Calendar, to: Calendar, time: Minutes): DateParts {
  const date = dateOf(from, time)
  return { ...date, ...carryDay(from, to, date) }
}

/** The calendar, moved so that the clock reads a date. The clock's minute stays, and with it every timer. */
export const anchored = <T extends Calendar>(calendar: T, clock: Minutes, date: DateParts): T => ({
  ...calendar,
  epoch: calendar.epoch + clock - timeOf(calendar, date),
})

/** Replaces the months, keeping each festival, season and equinox with its month and inside it. */
export function withMonths(calendar: CustomCalendar, months: CustomCalendar['months']): CustomCalendar {
  const festivals = calendar.festivals.map((festival) => {
    const month = follow(names(calendar.months), names(months), festival.month)
    return { ...festival, month, afterDay: Math.min(festival.afterDay, months[month - 1]?.days ?? 1) }
  })
  return withFestivals(calendar, festivals, months)
}

/** Replaces the festivals, keeping any season or equinox that falls on one with it. */
export function withFestivals(
  calendar: CustomCalendar,
  festivals: CustomCalendar['festivals'],
  months = calendar.months,
): CustomCalendar {
  const next = { ...calendar, months, festivals }
  return {
    ...next,
    seasons: calendar.seasons.map((season) => ({ ...season, start: carryDay(calendar, next, season.start) })),
    equinoxes: calendar.equinoxes.map((equinox) => carryDay(calendar, next, equinox)),
  }
}

/** Dates each moon from its last new moon, so that editing its cycle leaves tonight's phase nearly as it is. */
export const withRecentMoons = (calendar: CustomCalendar, now: Minutes): CustomCalendar => ({
  ...calendar,
  moons: calendar.moons.map((moon) => ({
    ...moon,
    newMoon: Math.round(now - mod(now - moon.newMoon, moon.days * DAY)),
  })),
})

function carrier(
  from: Calendar,
  to: Calendar,
  keep: Keep,
): { time(at: Minutes): Minutes; clause(clause: Clause): Clause; recurrence(when: Recurrence): Recurrence } {
  const time = (at: Minutes): Minutes => (keep === 'dates' ? timeOf(to, carryDate(from, to, at)) : at)
  const day = (date: DayOfYear): DayOfYear => carryDay(from, to, date)
  const weekday = (ordinal: number): number => follow(layoutOf(from).weekdays, layoutOf(to).weekdays, ordinal)
  return {
    time,
    clause(clause) {
      if (clause.kind === 'weekday') return { ...clause, weekday: weekday(clause.weekday) }
      if (clause.kind === 'yearly') return { ...clause, from: day(clause.from), to: day(clause.to) }
      if (clause.kind !== 'between') return clause
      const [start, end] = [time(clause.from), time(clause.to)]
      return { ...clause, from: start, to: end > start ? end : start + clause.to - clause.from }
    },
    recurrence(when) {
      if (when.kind === 'once') return { ...when, start: time(when.start) }
      if (when.kind === 'yearly') return { ...when, on: day(when.on) }
      return when.kind === 'weekly' ? { ...when, weekday: weekday(when.weekday) } : when
    },
  }
}

/** Gives the campaign an `anchored` calendar. Every dated record is kept; those that now read differently are returned. */
export function changeCalendar(draft: Draft, calendar: Calendar, keep: Keep): Redated[] {
  const { settings, veilChanges, events, bonds, log, ...campaign } = draft.campaign
  const [from, to] = [settings.calendar, draft.updateSettings({ calendar }).calendar]
  checkTime(to, settings.clock)
  const carry = carrier(from, to, keep)
  const redated: Redated[] = []
  function noted<T>(name: string, describe: (calendar: Calendar, value: T) => string, old: T, value: T): T {
    const [before, after] = [describe(from, old), describe(to, value)]
    if (before !== after) redated.push({ name, before, after })
    return value
  }
  const moved = (name: string, at: Minutes): Minutes => noted(name, formatTime, at, carry.time(at))

  noted('The clock', formatTime, settings.clock, settings.clock)
  for (const { id, reason, start } of veilChanges.values())
    draft.update('veilChanges', id, { start: moved(reason, start) })
  for (const { id, name, when } of events.values())
    draft.update('events', id, { when: noted(name, describeRecurrence, when, carry.recurrence(when)) })
  for (const table of ['locations', 'zones', 'crossings'] as const) {
    for (const { id, name, condition } of campaign[table].values()) {
      const carried = conditionOf(clausesOf(condition).map(carry.clause))
      if (condition && carried)
        draft.update(table, id, {
          condition: noted(name || 'A crossing', describeCondition, condition, carried),
        })
    }
  }
  for (const { id, kind, spiritId, system, since, due } of bonds.values()) {
    const name = `${campaign.spirits.get(spiritId)?.name}’s ${kind}`
    // A rule system's bond is a running timer, so it keeps the time that it has left.
    const move = system ? (label: string, at: Minutes) => noted(label, formatTime, at, at) : moved
    draft.update('bonds', id, {
      since: move(name, since),
      due: due === null ? null : move(`${name}, due`, due),
    })
  }
  for (const { id, title, at } of log.values()) draft.update('log', id, { at: moved(title, at) })
  return redated
}
