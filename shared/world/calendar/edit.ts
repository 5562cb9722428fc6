import {
  bringBack,
  edited,
  recordsOf,
  TABLE_NAMES,
  titleOf,
  type Campaign,
  type Draft,
  type Id,
  type JsonFields,
  type Minutes,
  type TableName,
} from '@shared/campaign'
import { sameValue } from '@shared/base/values'
import { carrier, usualKeep, type Carrier, type Keep } from './carry'
import { carryRecord, isDated } from './carry-record'
import { describeCondition } from './conditions'
import { addDays } from './dates'
import { describeRecurrence, occurrences } from './events'
import { formatDate, formatTime } from './format'
import { checkTime } from './parse'
import { compareCalendars, renamed, type CalendarChange } from './review'
import type { Calendar, Condition, Recurrence } from '@shared/campaign/records/calendar'
import { DAY } from '@shared/base/time'

const DAYS_AHEAD = 400

/** A moon that is only dated from a later new moon keeps its old date, since the later is rounded to a minute. */
export function withSteadyMoons<T extends Calendar>(from: Calendar, to: T): T {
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

/** The tables whose records hold a time, a condition or a recurrence. A bond's are carried by their own rule. */
const DATED = TABLE_NAMES.filter((table) => !['settings', 'bonds'].includes(table) && isDated(table))

/** Whether any record waits on a phase of a moon. */
export function goesByMoon(campaign: Campaign): boolean {
  const kinds = new Set<string>()
  function seen<T extends Condition | Recurrence>(value: T): T {
    for (const { kind } of value.kind === 'all' ? value.of : [value]) kinds.add(kind)
    return value
  }
  for (const table of DATED)
    for (const record of recordsOf(campaign, table))
      carryRecord(table, record, { time: (at) => at, condition: seen, recurrence: seen })
  return kinds.has('moon')
}

/** Deleted records follow the calendar too, so that each comes back as if it had never gone. */
function carryTrash(draft: Draft, carry: Carrier): void {
  function carried(name: string, record: JsonFields): JsonFields {
    const table = TABLE_NAMES.find((each) => each === name)
    return table && table !== 'settings' && !record.system ? carryRecord(table, record, carry) : record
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

/**
 * Gives the campaign an `anchored` calendar, and returns all that changes. Every dated record is kept, and
 * carried unless the caller will date it itself.
 */
export function changeCalendar(
  draft: Draft,
  calendar: Calendar,
  keep: Keep,
  datedByCaller = new Set<Id>(),
): CalendarChange[] {
  const { campaign } = draft
  const { calendar: from, clock } = campaign.settings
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

  for (const table of DATED)
    for (const record of recordsOf(campaign, table)) {
      if (datedByCaller.has(record.id)) continue
      const name = titleOf(table, record)
      const carried = carryRecord(table, record, {
        time: (at) => moved(name, at),
        condition: (old) => noted(name, describeCondition, old, carry.condition(old)),
        recurrence: (old) => noted(name, describeEvent, old, carry.recurrence(old)),
      })
      if (!sameValue(carried, record)) draft.put(table, carried)
    }
  for (const { id, kind, spiritId, system, since, due } of campaign.bonds.values()) {
    const name = `${campaign.spirits.get(spiritId)?.name}’s ${kind}`
    // A rule system's bond is a running timer, so it keeps the time that it has left.
    const move = system ? (label: string, at: Minutes) => noted(label, formatTime, at, at) : moved
    draft.update('bonds', id, {
      since: move(name, since),
      due: due === null ? null : move(`${name}, due`, due),
    })
  }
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
