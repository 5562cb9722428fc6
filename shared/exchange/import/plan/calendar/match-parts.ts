import { cloneDeepWith } from 'es-toolkit'
import type { Named } from '@shared/base/values'
import type { Id } from '@shared/campaign'
import type { CustomCalendar } from '@shared/world/calendar'
import { squash } from '../../../clean-text'
import type { CalendarFile } from '../../formats/calendars/calendar-file'

const LISTS = ['months', 'weekdays', 'festivals', 'moons'] as const

/** A name without what the tools write differently: an epithet in brackets, "the", accents and doubled letters. */
export const plainName = (name: string): string =>
  squash(name.replace(/^the | \(.*\)$/gi, '')).replace(/(\p{L})\1/gu, '$1') || name

/** For each part, the earlier one of its name, or else the lost one whose place it has taken. */
export function matchParts<T extends { name: string }>(
  earlier: T[],
  parts: { name: string }[],
): (T | undefined)[] {
  const free = new Set(earlier)
  const take = (part: T | undefined): T | undefined => (part && free.delete(part) ? part : undefined)
  const matches = parts.map(({ name }) => take([...free].find((part) => part.name === name)))
  for (const [index, { name }] of parts.entries())
    matches[index] ??= take([...free].find((part) => plainName(part.name) === plainName(name)))
  for (const [index, match] of matches.entries()) {
    const before = matches.slice(0, index).findLast(Boolean)
    matches[index] = match ?? take(earlier[before ? earlier.indexOf(before) + 1 : 0])
  }
  return matches
}

/** Whether a file holds a version of the calendar that was imported, and the campaign still goes by that. */
export function isSameCalendar(base: CustomCalendar, own: CustomCalendar, file: CustomCalendar): boolean {
  const names = new Set(base.months.map(({ name }) => plainName(name)))
  const namesakes = file.months.filter(({ name }) => names.has(plainName(name)))
  const isInUse = own.months.some(({ id }) => base.months.some((month) => month.id === id))
  return isInUse && namesakes.length * 2 >= file.months.length
}

/** A file's ids follow from its names. This gives it those that its parts have here, however they are renamed. */
export function withKnownIds(file: CalendarFile, base: CustomCalendar, own: CustomCalendar): CalendarFile {
  const ids = new Map<unknown, Id>()
  for (const list of LISTS) {
    const [earlier, parts, here]: [Named[], Named[], Named[]] = [base[list], file.calendar[list], own[list]]
    const matches = matchParts(earlier, parts)
    const taken = new Set(earlier.map(({ id }) => id))
    const added = new Set(here.filter(({ id }) => !taken.has(id)))
    for (const [index, { id, name }] of parts.entries()) {
      const twin = matches[index] ? undefined : [...added].find((part) => part.name === name)
      if (twin) added.delete(twin)
      // A new part may bear the name from which a renamed one has its id.
      let known = (matches[index] ?? twin)?.id
      for (let fresh = id; !known; fresh += '-2') if (!taken.has(fresh)) known = fresh
      ids.set(id, known)
    }
  }
  return cloneDeepWith(file, (value) => ids.get(value))
}
