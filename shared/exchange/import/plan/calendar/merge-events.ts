import { mapValues } from 'es-toolkit'
import { removalsIn, type CalendarEvent, type Campaign, type Draft, type Id } from '@shared/campaign'
import type { CalendarSource } from '@shared/campaign/records/calendar-source'
import { groupBy } from '@shared/base/group-by'
import {
  carrier,
  dateOf,
  describeDuration,
  describeRecurrence,
  layoutOf,
  renamed,
  yearlyDay,
  type Calendar,
  type CalendarChange,
} from '@shared/world/calendar'
import { quoted } from '../../../clean-text'
import { attempt, notice, type Problem } from '../../batch'
import type { CalendarFile } from '../../formats/calendars/calendar-file'
import type { PlannedRecord } from '../plan'
import { digest, someOf } from '../told'
import { plainName } from './match-parts'

type FileEvent = CalendarFile['events'][number]
type Field = Exclude<keyof FileEvent, 'id'>
type When = FileEvent['when']
type Told = CalendarSource['told']

/** A date is the same date wherever its calendar starts, and whatever its month is called. */
function digestsOf(
  calendar: Calendar,
  { name, description, when, duration }: FileEvent,
): Record<Field, string> {
  const date = when.kind === 'once' && dateOf(calendar, when.start)
  const written = date ? [date.year, yearlyDay(layoutOf(calendar), date), date.timeOfDay] : when
  return mapValues({ name, description, when: written, duration }, digest)
}

/** Whatever the hour. A date that comes once is also that day of every year. */
function isSameDay(calendar: Calendar, a: When, b: When): boolean {
  const [first, second] = [a, b].map((when) => {
    if (when.kind !== 'once') return { day: { ...when, at: 0 } }
    const date = dateOf(calendar, when.start)
    return { year: date.year, day: { kind: 'yearly', on: yearlyDay(layoutOf(calendar), date), at: 0 } }
  })
  return digest(first?.day) === digest(second?.day) && (a.kind !== b.kind || first?.year === second?.year)
}

/** A file's events under their ids here. Some files give no keys, and a copy of a calendar has new ones. */
export function identifyEvents(
  { calendar, events }: CalendarFile,
  told: Told,
  { events: own, settings }: Campaign,
  merged: Calendar,
): (FileEvent & { key: string })[] {
  const byKey = new Map(Object.entries(told).map(([id, { key }]) => [key, id]))
  const lost = new Map(Object.entries(told))
  for (const { id } of events) lost.delete(byKey.get(id) ?? '')
  const fileIds = new Set(events.map(({ id }) => id))
  const typed = groupBy(
    [...own.values()].filter(({ id }) => !(id in told) && !fileIds.has(id)),
    ({ name }) => plainName(name),
  )
  const [fromOwn, fromFile] = [
    carrier(settings.calendar, merged, 'dates'),
    carrier(calendar, merged, 'dates'),
  ]
  /** The GM's own event of that name and day. */
  function takeTyped({ id, name, when }: FileEvent): Id | undefined {
    const namesakes = (own.has(id) ? undefined : typed.get(plainName(name))) ?? []
    const index = namesakes.findIndex((each) =>
      isSameDay(merged, fromOwn.recurrence(each.when), fromFile.recurrence(when)),
    )
    return index < 0 ? undefined : namesakes.splice(index, 1)[0]?.id
  }
  function idOfUnknown(event: FileEvent): Id {
    const { name, description, when } = digestsOf(calendar, event)
    const onItsDay = [...lost].filter(([, last]) => last.when === when)
    const [id] =
      onItsDay.find(([, last]) => last.name === name) ??
      [...lost].find(([, last]) => last.name === name) ??
      onItsDay.find(([id]) => plainName(own.get(id)?.name ?? '') === plainName(event.name)) ??
      onItsDay.find(([, last]) => last.description === description) ??
      []
    if (id) lost.delete(id)
    return (
      id ?? takeTyped(event) ?? (event.id in told ? digest([event.id, Object.keys(told).length]) : event.id)
    )
  }
  return events.map((event) => ({ ...event, key: event.id, id: byKey.get(event.id) ?? idOfUnknown(event) }))
}

/** Merges a file's events with the campaign's, by what the last import of each field said. */
export class EventMerger {
  readonly told: Told
  readonly records: PlannedRecord[] = []
  readonly changes: CalendarChange[] = []
  readonly problems: Problem[] = []
  /** The events of which both have changed a field, and differently. */
  readonly kept = new Set<string>()
  readonly #unseen: Set<Id>
  readonly #trashed: Set<unknown>
  readonly #campaign: Campaign
  readonly #calendar: Calendar

  /** The draft already has its new calendar. */
  constructor(
    private readonly draft: Draft,
    private readonly fileCalendar: Calendar,
    private readonly last: Told,
  ) {
    this.told = { ...last }
    this.#unseen = new Set(Object.keys(last))
    this.#campaign = draft.original
    this.#calendar = draft.campaign.settings.calendar
    this.#trashed = new Set(
      [...draft.original.trash.values()].flatMap(removalsIn).map(({ before }) => before.id),
    )
  }

  follow({ key, ...event }: FileEvent & { key: string }): void {
    const { id, name } = event
    const own = this.#campaign.events.get(id)
    const told = { ...digestsOf(this.fileCalendar, event), key }
    this.#unseen.delete(id)
    if (!own && this.#trashed.has(id))
      return this.#note(`The event ${quoted(name)} is in the trash here, and stays there.`)
    if (!own && id in this.last) return

    const errors: Problem[] = []
    const put = attempt(errors, null, () => {
      const given = this.#carried(this.fileCalendar, event)
      return this.draft.put('events', own ? this.#merged(own, given, told) : given)
    })
    for (const { message } of errors) this.#note(`The event ${quoted(name)} is left out. ${message}`)
    if (!put) return
    this.told[id] = told
    const changes = this.#changesTo(own, put)
    this.changes.push(...changes)
    const action = own ? (changes.length > 0 ? 'update' : 'same') : 'add'
    this.records.push({ table: 'events', id, row: null, name: put.name, action })
  }

  reportLost(): void {
    const lost = [...this.#unseen].flatMap((id) => this.#campaign.events.get(id) ?? [])
    if (lost.length > 0)
      this.#note(
        `The file no longer has ${someOf(lost.map(({ name }) => quoted(name)))}. No event is deleted.`,
      )
  }

  #note(message: string): void {
    this.problems.push(notice(message))
  }

  /** The calendar's own events keep their dates, whatever the clock does. */
  #carried<T extends FileEvent>(from: Calendar, event: T): T {
    return { ...event, when: carrier(from, this.#calendar, 'dates').recurrence(event.when) }
  }

  #merged(own: CalendarEvent, given: FileEvent, told: Record<Field | 'key', string>): CalendarEvent {
    const { calendar } = this.#campaign.settings
    const [here, carried, last] = [digestsOf(calendar, own), this.#carried(calendar, own), this.last[own.id]]
    // What the GM has typed stays, except that a holiday entered for one year comes every year.
    if (!last && isSameDay(this.#calendar, carried.when, given.when)) {
      const { when } = carried.when.kind === 'once' && given.when.kind === 'yearly' ? given : carried
      return { ...own, when, description: own.description || given.description }
    }
    // Another calendar's event of the same name takes this one's date, and keeps its words.
    if (!last) return { ...own, when: given.when, duration: given.duration }
    const fields = mapValues(here, (value, field) => {
      if (told[field] === last[field]) return carried[field]
      if (value === last[field]) return given[field]
      if (value !== told[field]) this.kept.add(quoted(own.name))
      return carried[field]
    })
    // Another tool's copy of an event that has no words has not deleted them.
    if (told.key !== last.key) fields.description ||= own.description
    return { ...own, ...(fields as Pick<FileEvent, Field>) }
  }

  #changesTo(old: CalendarEvent | undefined, event: CalendarEvent): CalendarChange[] {
    const timing = (calendar: Calendar, { when, duration }: CalendarEvent): string =>
      `${describeRecurrence(calendar, when)}, for ${describeDuration(duration)}`
    const { name, description } = event
    const after = timing(this.#calendar, event)
    if (!old) return [{ name, before: 'None', after }]
    return [
      { name: 'An event’s name', before: old.name, after: name },
      { name, before: timing(renamed(this.#campaign.settings.calendar, this.#calendar), old), after },
      { name: `${name}, described`, before: old.description || 'None', after: description || 'None' },
    ].filter((change) => change.before !== change.after)
  }
}
