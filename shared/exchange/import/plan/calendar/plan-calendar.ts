import { Draft, type Campaign, type Settings } from '@shared/campaign'
import type { CalendarSource } from '@shared/campaign/records/calendar-source'
import {
  carryDate,
  changeCalendar,
  DAY,
  formatDate,
  goesByMoon,
  movedWithMoons,
  timeOf,
  timeOfDayAt,
  withSteadyMoons,
  type CalendarChange,
  type CustomCalendar,
  type DateParts,
  type Keep,
  type Moon,
} from '@shared/world/calendar'
import { notice, type Problem } from '../../batch'
import type { CalendarFile } from '../../formats/calendars/calendar-file'
import type { ImportPlan, PlanOptions } from '../plan'
import { someOf } from '../told'
import { isSameCalendar, withKnownIds } from './match-parts'
import { mergeCalendar } from './merge-calendar'
import { EventMerger, identifyEvents } from './merge-events'

/** All that a calendar's import replaces. `keep` is missing where the file has no date, and so leaves no choice. */
export interface CalendarPlan {
  keep?: Keep
  changes: CalendarChange[]
}

interface Update {
  file: CalendarFile
  /** The calendar that the campaign is to have, starting at minute 0. */
  calendar: CustomCalendar
  /** What the GM and the file have both changed. */
  kept: string[]
  told?: CalendarSource['told']
}

/** Merges a file with the campaign's calendar, if that came from an earlier version of it. */
function updateFrom(given: CalendarFile, { calendar, calendarSource, clock }: Settings): Update | undefined {
  if (!calendarSource || calendar.kind !== 'custom') return undefined
  const { calendar: base, told } = calendarSource
  if (!isSameCalendar(base, calendar, given.calendar)) return undefined
  const known = withKnownIds(given, base, calendar)
  const file = { ...known, calendar: withSteadyMoons(base, known.calendar) }
  const own = withSteadyMoons(base, movedWithMoons(calendar, -calendar.epoch))
  return { file, told, ...mergeCalendar({ base, own, file: file.calendar }, clock - calendar.epoch) }
}

/** A file with no moons leaves the campaign's, unless it brings a new calendar and nothing goes by them. */
function moonsThatStay(
  campaign: Campaign,
  { calendar, hiddenMoons }: CalendarFile,
  isUpdate: boolean,
): Moon[] {
  const own = campaign.settings.calendar
  if (own.kind !== 'custom' || calendar.moons.length > 0 || !(isUpdate || goesByMoon(campaign))) return []
  return own.moons.filter(({ name }) => !hiddenMoons?.includes(name))
}

function equinoxNotes(file: CustomCalendar, { equinoxes }: CustomCalendar, isUpdate: boolean): string[] {
  if (file.equinoxes.length > 0)
    return isUpdate ? [] : ['Its yearly events called Equinox count as equinoxes, which shift the Veil.']
  return equinoxes.length > 0
    ? []
    : ['It gives no dates for the equinoxes, which shift the Veil. Add them under Edit calendar.']
}

function clockNotes(calendar: CustomCalendar, kept: DateParts, fileDate: DateParts): string[] {
  const [ours, theirs] = [kept, fileDate].map((date) => formatDate(calendar, timeOf(calendar, date)))
  return ours === theirs ? [] : [`Its date is ${theirs}, and the clock stays on ${ours}.`]
}

/** Gives the campaign a file's calendar and events, as any change of calendar is made. */
export function planCalendar(
  campaign: Campaign,
  given: CalendarFile,
  notes: Problem[],
  options: PlanOptions,
): ImportPlan {
  const { calendar: old, calendarSource, clock } = campaign.settings
  const update = updateFrom(given, campaign.settings)
  const { file, calendar, kept, told = {} } = update ?? { file: given, calendar: given.calendar, kept: [] }
  // A campaign that came from this calendar has been played since, and keeps its own date.
  const keep = file.now === undefined ? 'dates' : (options.keep ?? (update ? 'dates' : 'distances'))
  const ownDate = carryDate(old, calendar, clock)
  const fileDate =
    file.now &&
    carryDate(file.calendar, calendar, file.now.day * DAY + (file.now.timeOfDay ?? timeOfDayAt(old, clock)))
  const date = (keep === 'distances' && fileDate) || ownDate

  const draft = new Draft(campaign)
  const rows = identifyEvents(file, told, campaign, calendar)
  const anchored = movedWithMoons(calendar, clock - timeOf(calendar, date))
  const moons = moonsThatStay(campaign, given, update !== undefined)
  const next = moons.length > 0 ? { ...anchored, moons } : anchored
  const changes = changeCalendar(draft, next, keep, new Set(rows.map(({ id }) => id)))
  const events = new EventMerger(draft, file.calendar, told)
  for (const row of rows) events.follow(row)
  events.reportLost()
  // Moons that stay are remembered as last imported, so that a later file can still change them.
  const known = update && calendarSource && moons.length > 0 ? calendarSource.calendar : file.calendar
  draft.updateSettings({
    calendarSource: { calendar: { ...file.calendar, moons: known.moons }, told: events.told },
  })

  const contested = [...kept, ...events.kept]
  const remarks = [
    ...(contested.length > 0
      ? [`You and the file have both changed ${someOf(contested)}. Your changes stay.`]
      : []),
    ...(moons.length > 0 ? ['It brings no moons, so yours stay. Remove them under Edit calendar.'] : []),
    ...(fileDate ? clockNotes(calendar, date, fileDate) : []),
    ...equinoxNotes(file.calendar, calendar, update !== undefined),
  ]
  return {
    diff: draft.finish(),
    records: events.records,
    problems: [...remarks.map((remark) => notice(remark)), ...events.problems, ...notes],
    matched: false,
    calendar: { keep: file.now === undefined ? undefined : keep, changes: [...changes, ...events.changes] },
  }
}
