import { dateOfDay, DAY, weekdayIdOf } from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { htmlToText } from '../../html'
import type { SourceEvent } from './calendar-file'
import type { Note, NoteData } from './simple-calendar-schema'
import { overrun, type Timing } from './timing'
import type { Years } from './years'

type Clock = (hour: number, minute: number) => number

const [NO_RIGHTS, OBSERVER] = [0, 2]

function timingOf(
  { startDate, endDate, allDay, repeats }: NoteData,
  { calendar, dayOf, yearly, lengthsOf }: Years,
  timeOfDay: Clock,
): Timing {
  const [at, until] = allDay
    ? [0, DAY]
    : [timeOfDay(startDate.hour, startDate.minute), timeOfDay(endDate.hour, endDate.minute)]
  // A yearly note may be dated in a year that lacks its leap day.
  const isOneDay = (['year', 'month', 'day'] as const).every((part) => startDate[part] === endDate[part])
  const laterDays = isOneDay ? 0 : dayOf(endDate) - dayOf(startDate)
  const duration = Math.max(1, Math.max(0, laterDays) * DAY + until - at)
  const backwards =
    laterDays < 0 ? 'ends before it starts, and keeps only the day that it starts.' : undefined
  const repeat = ['never', 'weekly', 'monthly', 'yearly'][repeats]
  if (repeat === 'yearly') {
    const [fewest] = lengthsOf(startDate.month)
    const difference =
      startDate.day > fewest
        ? 'comes only in leap years here, and not on the next day in the others.'
        : backwards
    return { when: { kind: repeat, on: yearly(startDate.month, startDate.day), at }, duration, difference }
  }
  if (repeat === 'monthly') {
    const difference =
      startDate.month === endDate.month ? overrun(calendar, startDate.day, endDate.day) : undefined
    return { when: { kind: repeat, day: startDate.day, at }, duration, difference: backwards ?? difference }
  }
  if (repeat !== 'weekly')
    return { when: { kind: 'once', start: dayOf(startDate) * DAY + at }, duration, difference: backwards }
  const weekdayId = weekdayIdOf(calendar, dateOfDay(calendar, dayOf(startDate)))
  if (!weekdayId) throw new InputError('It comes every week, but starts on a day outside the week.')
  // Simple Calendar shows no weekday on a festival, but matches notes to the one that it would have had.
  const hasFestivals =
    calendar.festivals.some(({ inWeek }) => !inWeek) || calendar.months.some(({ festival }) => festival)
  const difference = hasFestivals
    ? 'does not also come on festivals outside the week, as it can there.'
    : backwards
  return { when: { kind: repeat, weekdayId, at }, duration, difference }
}

/** Whether any player is kept from a note. Those of the module's own calendars list no rights, and are for all. */
function isHidden({ ownership, permission }: Note): boolean {
  const { default: others, ...users } = ownership ?? permission ?? {}
  const rights = Object.values(users)
  if (rights.includes(NO_RIGHTS)) return true
  if (others === undefined && rights.length === 0) return false
  return (others ?? NO_RIGHTS) < OBSERVER && !rights.includes(OBSERVER)
}

export const eventOf = (note: Note, years: Years, timeOfDay: Clock): SourceEvent => ({
  key: note._id,
  name: note.name,
  description: htmlToText(
    [note.content, ...note.pages.map(({ text }) => text?.content)].filter(Boolean).join('<p>'),
  ),
  isHidden: isHidden(note),
  timing(): Timing {
    if (!note.flags) throw new InputError('It has no date.')
    return timingOf(note.flags['foundryvtt-simple-calendar'].noteData, years, timeOfDay)
  },
})
