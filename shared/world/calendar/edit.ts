import {
  bringBack,
  edited,
  sameValue,
  type Campaign,
  type Draft,
  type Id,
  type JsonFields,
  type Minutes,
  type TableName,
} from '@shared/campaign'
import { carrier, usualKeep, type Carrier, type Keep } from './carry'
import { describeCondition } from './conditions'
import { addDays } from './dates'
import { describeRecurrence, occurrences } from './events'
import { formatDate, formatTime } from './format'
import { checkTime } from './parse'
import { compareCalendars, renamed, type CalendarChange } from './review'
import {
  conditionSchema,
  recurrenceSchema,
  type Calendar,
  type Recurrence,
} from '@shared/campaign/records/calendar'
import { DAY } from '@shared/base/time'

const CONDITIONED = ['locations', 'zones', 'crossings'] as const
const DAYS_AHEAD = 400

/** A moon that is only dated from a later new moon keeps its old date, since the later is rounded to a minute. */
function withSteadyMoons(from: Calendar, to: Calendar): Calendar {
  if (from.kind !== 'custom' || to.kind !== 'custom') return to
  const moons = to.moons.map((moon) => {
    const old = from.moons.find(({ id, days }) => id === moon.id && days === moon.days)
    if (!old) return moon
    const [gap, cycle] = [moon.newMoon - old.newMoon, moon.days * DAY]
    return Math.abs(gap - Math.round(gap / cycle) * cycle) < 1 ? { ...moon, newMoon: old.newMoon } : moon
  })
  return { ...to, moons }
}

/** An event that goes by the week or the moon can move though its words do not, so its next date is given. */
function describeNext(calendar: Calendar, when: Recurrence, now: Minutes): string {
  const ahead = { start: now, end: addDays(calendar, now, DAYS_AHEAD) }
  const [next] =
    when.kind === 'weekly' || when.kind === 'moon' ? occurrences(calendar, { when, duration: 1 }, ahead) : []
  return describeRecurrence(calendar, when) + (next ? `, next on ${formatDate(calendar, next.start)}` : '')
}

/** The fields that hold a time, beside conditions and recurrences. */
const TIMES: Record<string, string[]> = { veilChanges: ['start'], bonds: ['since', 'due'], log: ['at'] }

/** Deleted records follow the calendar too, so that each comes back as if it had never gone. */
function carryTrash(draft: Draft, carry: Carrier): void {
  function carried(table: string, record: JsonFields): JsonFields {
    const times = (TIMES[table] ?? []).flatMap((key) =>
      typeof record[key] === 'number' && !record.system ? [[key, carry.time(record[key])] as const] : [],
    )
    const [condition, when] = [
      conditionSchema.safeParse(record.condition).data,
      recurrenceSchema.safeParse(record.when).data,
    ]
    return {
      ...record,
      ...Object.fromEntries(times),
      ...(condition && { condition: carry.condition(condition) }),
      ...(when && { when: carry.recurrence(when) }),
    }
  }
  for (const { id, changes } of draft.campaign.trash.values())
    draft.update('trash', id, {
      changes: changes.map(({ table, before, after }) => ({
        table,
        before: carried(table, before),
        after: after && carried(table, after),
      })),
    })
}

/** Gives the campaign an `anchored` calendar, and returns all that changes. Every dated record is kept. */
export function changeCalendar(draft: Draft, calendar: Calendar, keep: Keep): CalendarChange[] {
  const { settings, veilChanges, events, bonds, log, ...campaign } = draft.campaign
  const { calendar: from, clock } = settings
  const to = draft.updateSettings({ calendar: withSteadyMoons(from, calendar) }).calendar
  checkTime(to, clock)
  const [carry, unmoved, changes] = [
    carrier(from, to, keep),
    renamed(from, to),
    compareCalendars(from, to, clock),
  ]
  function noted<T>(name: string, describe: (calendar: Calendar, value: T) => string, old: T, value: T): T {
    const [before, after] = [describe(unmoved, old), describe(to, value)]
    if (before !== after) changes.push({ name, before, after })
    return value
  }
  const moved = (name: string, at: Minutes): Minutes => noted(name, formatTime, at, carry.time(at))
  const describeEvent = (within: Calendar, when: Recurrence): string => describeNext(within, when, clock)

  for (const { id, reason, start } of veilChanges.values())
    draft.update('veilChanges', id, { start: moved(reason, start) })
  for (const { id, name, when } of events.values())
    draft.update('events', id, { when: noted(name, describeEvent, when, carry.recurrence(when)) })
  for (const table of CONDITIONED) {
    for (const { id, name, condition } of campaign[table].values()) {
      if (condition)
        draft.update(table, id, {
          condition: noted(name || 'A crossing', describeCondition, condition, carry.condition(condition)),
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
  carryTrash(draft, carry)
  return changes
}

/** Like `bringBack`, from a campaign whose calendar may differ. Dated records are put into the calendar that stays. */
export function bringBackAcrossCalendars(draft: Draft, earlier: Campaign, table: TableName, id: Id): void {
  const [then, now] = [earlier.settings.calendar, draft.campaign.settings.calendar]
  if (sameValue(then, now)) return bringBack(draft, earlier, table, id)
  const keep = usualKeep(then, now)
  if (table === 'settings') changeCalendar(draft, then, keep)
  const source = table === 'settings' ? earlier : edited(earlier, (old) => changeCalendar(old, now, keep))
  bringBack(draft, source, table, id)
}
