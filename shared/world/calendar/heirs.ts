import { sumBy, zip } from 'es-toolkit'
import type { Id } from '@shared/campaign'
import type { Named } from '@shared/base/values'
import type { Month, YearlyDay } from '@shared/campaign/records/calendar'

/** The part with an id. One that has gone leaves its records to a namesake, or else to the part in its place. */
export function heirOf<T extends Named>(before: Named[], after: T[], id: Id): T | undefined {
  const index = before.findIndex((part) => part.id === id)
  const same = after.find((part) => part.id === id)
  if (same || before.length === 0) return same ?? after[0]
  if (index < 0) return undefined
  return after.find(({ name }) => name === before[index]?.name) ?? after[index] ?? after.at(-1)
}

const daysIn = (months: Month[]): number => sumBy(months, ({ days }) => days)
const hasId = (months: Month[], { id }: Month): boolean => months.some((month) => month.id === id)

/** The months that another calendar has too. Names shared for less than a quarter of the year are shared by chance. */
export function keptMonths(before: Month[], after: Month[]): Month[] {
  const twinOf = (month: Month): Month | undefined =>
    after.find(({ id }) => id === month.id) ?? after.find(({ name }) => name === month.name)
  const shared = sumBy(before, (month) => Math.min(month.days, twinOf(month)?.days ?? 0))
  const isChance = 4 * shared < Math.min(daysIn(before), daysIn(after))
  return before.filter((month) => (isChance ? hasId(after, month) : twinOf(month)))
}

type MonthDay = Extract<YearlyDay, { monthId: Id }>

const isOrdinary = ({ festival, days }: Month): boolean => !festival && days > 0

/** The day that lies as far through another year. */
function dayAsFarThrough(before: Month[], after: Month[], old: Month, day: number): MonthDay | undefined {
  const gone = daysIn(before.slice(0, before.indexOf(old))) + Math.min(day, old.days) - 1
  let left = Math.floor((Math.max(0, gone) * daysIn(after)) / daysIn(before))
  for (const { id, days } of after) {
    if (left < days) return { monthId: id, day: left + 1 }
    left -= days
  }
  return undefined
}

/** As far as February is from January. */
const MOST_DAYS_APART = 3

const areLaidOutAlike = (before: Month[], after: Month[]): boolean =>
  before.length === after.length &&
  zip(before, after).every(
    ([a, b]) => isOrdinary(a) === isOrdinary(b) && Math.abs(a.days - b.days) <= MOST_DAYS_APART,
  )

/** The month in the same place of a year that is laid out alike, but perhaps for festival months that it adds. */
function twinOf(before: Month[], after: Month[], old: Month): Month | undefined {
  // Counted with its own festival months, or their days would land out of order among those of the others.
  const alike = [after, after.filter(isOrdinary)].find((months) => areLaidOutAlike(before, months))
  return alike?.[before.indexOf(old)]
}

/** The month that takes a removed one's dates. What came every year never passes to a leap month. */
function monthInPlaceOf(before: Month[], after: Month[], old: Month): Month | undefined {
  const heir = heirOf(before, after, old.id)
  if (!heir || heir.id === old.id || heir.days > 0 || old.days === 0) return heir
  return after.slice(0, after.indexOf(heir)).findLast(({ days }) => days > 0) ?? after.find(isOrdinary)
}

/** The same date, unless the months are mostly others, and laid out otherwise: then a month's number says nothing of its season. */
export function sameTimeOfYear(before: Month[], after: Month[], on: MonthDay): MonthDay {
  const old = before.find(({ id }) => id === on.monthId)
  if (!old) return { ...on, monthId: heirOf(before, after, on.monthId)?.id ?? on.monthId }
  const kept = keptMonths(before, after)
  const isEdited = kept.includes(old) || 2 * kept.length >= Math.min(before.length, after.length)
  const month = (isEdited ? monthInPlaceOf : twinOf)(before, after, old)
  return month ? { ...on, monthId: month.id } : (dayAsFarThrough(before, after, old, on.day) ?? on)
}
