import {
  carryDate,
  changeCalendar,
  describeDuration,
  describeRecurrence,
  layoutOf,
  movedWithMoons,
  timeOf,
  type Calendar,
  type CalendarChange,
  type Keep,
} from '@shared/world/calendar'
import { Draft, removalsIn, type CalendarEvent, type Campaign } from '@shared/campaign'
import { quoted } from '../../clean-text'
import { attempt, notice, type Problem } from '../batch'
import type { CalendarFile } from '../formats/calendars/calendar-file'
import type { ImportPlan, PlannedRecord, PlanOptions } from './plan'

/** All that a calendar's import replaces. `keep` is missing where the file has no date, and so leaves no choice. */
export interface CalendarPlan {
  keep?: Keep
  changes: CalendarChange[]
}

function eventChanges(
  calendar: Calendar,
  old: CalendarEvent | undefined,
  event: CalendarEvent,
): CalendarChange[] {
  const timing = ({ when, duration }: CalendarEvent): string =>
    `${describeRecurrence(calendar, when)}, for ${describeDuration(duration)}`
  if (!old) return [{ name: event.name, before: 'None', after: timing(event) }]
  const [before, after] = [timing(old), timing(event)]
  return before === after ? [] : [{ name: event.name, before, after }]
}

/** Gives the campaign a file's calendar and events, as any change of calendar is made. */
export function planCalendar(
  campaign: Campaign,
  file: CalendarFile,
  notes: Problem[],
  options: PlanOptions,
): ImportPlan {
  const { calendar: old, clock } = campaign.settings
  // A campaign that came from this calendar has been played since, and keeps its own date.
  const isKnown = layoutOf(old).months.some(({ id }) => file.calendar.months.some((month) => month.id === id))
  const keep = file.now === undefined ? 'dates' : (options.keep ?? (isKnown ? 'dates' : 'distances'))
  const now =
    keep === 'dates' || file.now === undefined
      ? timeOf(file.calendar, carryDate(old, file.calendar, clock))
      : file.now
  const calendar = movedWithMoons(file.calendar, clock - now)

  const draft = new Draft(campaign)
  const changes = changeCalendar(draft, calendar, keep)
  const problems = [...notes]
  const trashed = new Set([...campaign.trash.values()].flatMap(removalsIn).map(({ before }) => before.id))
  const records = file.events.flatMap(({ when, duration, ...fields }): PlannedRecord[] => {
    const before = draft.get('events', fields.id)
    if (!before && trashed.has(fields.id)) {
      problems.push(notice(`The event ${quoted(fields.name)} is in the trash here, and stays there.`))
      return []
    }
    const errors: Problem[] = []
    const event = attempt(errors, null, () =>
      draft.put('events', {
        // An event that is here keeps its words, since the GM may have written them.
        ...(before ?? fields),
        duration,
        when: when.kind === 'once' ? { ...when, start: when.start + calendar.epoch } : when,
      }),
    )
    for (const { message } of errors)
      problems.push(notice(`The event ${quoted(fields.name)} is left out. ${message}`))
    if (!event) return []
    if (fields.name !== event.name || (fields.description && fields.description !== event.description))
      problems.push(
        notice(`The event ${quoted(event.name)} keeps the name and description that it has here.`),
      )
    const own = eventChanges(calendar, before, event)
    changes.push(...own)
    const action = before ? (own.length > 0 ? 'update' : 'same') : 'add'
    return [{ table: 'events', id: event.id, row: null, name: event.name, action }]
  })
  const plan = { keep: file.now === undefined ? undefined : keep, changes }
  return { diff: draft.finish(), records, problems, matched: false, calendar: plan }
}
