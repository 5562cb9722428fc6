import { DAY, mostDays } from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { cleanParagraph } from '../../../clean-text'
import type { SourceEvent } from './calendar-file'
import type { CalendariumFile } from './calendarium-schema'
import { overrun, unsupportedRepeat, yearlyDays, type Timing } from './timing'
import type { Years } from './years'

type FileEvent = CalendariumFile['events'][number]

/** Whether a part of a date takes in every value from this one on. “Make recurring” keeps the first that it had. */
export function runsOnFrom(part: FileEvent['date']['year'], first: number): boolean {
  if (!Array.isArray(part)) return part == null
  const [from, to] = part
  return (from ?? first) <= first && to == null
}

function timingOf(
  { date: { year, month, day }, end, type }: FileEvent,
  years: Years,
  thisYear: number,
): Timing {
  const { calendar, dayOf } = years
  if (type === 'Undated' || (year ?? month ?? day) == null) throw new InputError('It has no date.')
  if (typeof year === 'number' && typeof month === 'number' && typeof day === 'number') {
    const first = dayOf({ year, month, day })
    // An end that the GM has removed stays in the file, and only the type says so.
    const days = end && (type ?? 'Range') === 'Range' ? Math.max(1, dayOf(end) - first + 1) : 1
    return { when: { kind: 'once', start: first * DAY }, duration: days * DAY }
  }
  if (type === 'Range' || !runsOnFrom(year, thisYear)) throw unsupportedRepeat()
  const [first, last] = Array.isArray(day) ? day : [day, day]
  const from = Math.max(1, first ?? 1)
  if (typeof month === 'number') {
    const timing = yearlyDays(years, month, from, last ?? Infinity)
    // Its grid takes the month's number for an open end, and so shows other days than its editor names.
    const isMisdrawn = Array.isArray(day) && (first == null || last == null)
    if (!isMisdrawn) return timing
    const misdrawn = 'runs on all the days that it is set to, though Calendarium’s grid shows fewer.'
    return { ...timing, difference: [misdrawn, timing.difference].filter(Boolean).join(' It ') }
  }
  if (!runsOnFrom(month, 0) || first == null || last == null || last < from) throw unsupportedRepeat()
  const to = Math.min(last, Math.max(from, ...calendar.months.map(mostDays)))
  return {
    when: { kind: 'monthly', day: from, at: 0 },
    duration: (to - from + 1) * DAY,
    difference: overrun(calendar, from, to),
  }
}

export const eventOf = (event: FileEvent, years: Years, thisYear: number): SourceEvent => ({
  key: event.id,
  name: event.name,
  description: [
    cleanParagraph(event.description),
    event.note && `[[${event.note.replace(/^.*\/|\.md$/g, '')}]]`,
  ]
    .filter(Boolean)
    .join('\n\n'),
  timing: () => timingOf(event, years, thisYear),
})
