import { sumBy, zip } from 'es-toolkit'
import type { Id, Minutes } from '@shared/campaign'
import type { Named } from '@shared/base/values'
import { clausesOf, conditionOf } from './conditions'
import { dateOf, timeOf, type DateParts } from './dates'
import { layoutOf, mostDays, type YearLayout } from './layout'
import { moonsOf } from './moons'
import type {
  Calendar,
  Clause,
  Condition,
  Month,
  Recurrence,
  YearlyDay,
} from '@shared/campaign/records/calendar'
import { dayOfYear, yearlyDay } from './yearly-days'

/** Dated records keep either their dates as written, or their distance in time from the clock. */
export type Keep = 'dates' | 'distances'

const daysIn = (months: Month[]): number => sumBy(months, ({ days }) => days)
const hasId = (months: Month[], { id }: Month): boolean => months.some((month) => month.id === id)

/** The months that another calendar has too. Names shared for less than a quarter of the year are shared by chance. */
function keptMonths(before: Month[], after: Month[]): Month[] {
  const twinOf = (month: Month): Month | undefined =>
    after.find(({ id }) => id === month.id) ?? after.find(({ name }) => name === month.name)
  const shared = sumBy(before, (month) => Math.min(month.days, twinOf(month)?.days ?? 0))
  const isChance = 4 * shared < Math.min(daysIn(before), daysIn(after))
  return before.filter((month) => (isChance ? hasId(after, month) : twinOf(month)))
}

/** Dates mean nothing in a calendar of another kind, or in one that has none of their months. */
export function usualKeep(from: Calendar, to: Calendar): Keep {
  const kept = keptMonths(layoutOf(from).months, layoutOf(to).months)
  return from.kind === to.kind && kept.length > 0 ? 'dates' : 'distances'
}

/** The part with an id. One that has gone leaves its records to a namesake, or else to the part in its place. */
export function heirOf<T extends Named>(before: Named[], after: T[], id: Id): T | undefined {
  const index = before.findIndex((part) => part.id === id)
  const same = after.find((part) => part.id === id)
  if (same || before.length === 0) return same ?? after[0]
  if (index < 0) return undefined
  return after.find(({ name }) => name === before[index]?.name) ?? after[index] ?? after.at(-1)
}

type Festival = YearLayout['festivals'][number]

const counterpart = ({ festivals }: YearLayout, { id, name }: Festival): Festival | undefined =>
  festivals.find((festival) => festival.id === id) ?? festivals.find((festival) => festival.name === name)

/** The new festival that follows the same day as one that has gone, and like it comes every year or in leap years. */
function festivalInPlaceOf(from: YearLayout, to: YearLayout, old: Festival): Festival | undefined {
  const unpaired = (here: YearLayout, other: YearLayout, month: Id | undefined): Festival[] =>
    here.festivals.filter(
      (each) =>
        each.monthId === month &&
        each.afterDay === old.afterDay &&
        !each.leap === !old.leap &&
        !counterpart(other, each),
    )
  const place = unpaired(from, to, old.monthId).indexOf(old)
  const { monthId } = sameTimeOfYear(from.months, to.months, { monthId: old.monthId, day: old.afterDay })
  return unpaired(to, from, monthId)[place]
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

/** The month that takes a removed one's dates. What came every year never passes to a leap month. */
function monthInPlaceOf(before: Month[], after: Month[], old: Month): Month | undefined {
  const heir = heirOf(before, after, old.id)
  if (!heir || heir.days > 0 || old.days === 0) return heir
  return after.slice(0, after.indexOf(heir)).findLast(({ days }) => days > 0) ?? after.find(isOrdinary)
}

/** The same date, unless the months are mostly others, and laid out otherwise: then a month's number says nothing of its season. */
function sameTimeOfYear(before: Month[], after: Month[], on: MonthDay): MonthDay {
  const inHeir = { ...on, monthId: heirOf(before, after, on.monthId)?.id ?? on.monthId }
  const old = before.find(({ id }) => id === on.monthId)
  if (!old || hasId(after, old)) return inHeir
  const kept = keptMonths(before, after)
  if (kept.includes(old) || 2 * kept.length >= Math.min(before.length, after.length))
    return { ...on, monthId: monthInPlaceOf(before, after, old)?.id ?? on.monthId }
  const inPlace = areLaidOutAlike(before, after) && after[before.indexOf(old)]
  if (inPlace) return { ...on, monthId: inPlace.id }
  const [olds, news] = [before.filter(isOrdinary), after.filter(isOrdinary)]
  // A festival month has no twin, and its days would land out of order among those of months that have.
  const twin = areLaidOutAlike(olds, news) && daysIn(olds) === daysIn(before) && news[olds.indexOf(old)]
  return twin ? { ...on, monthId: twin.id } : (dayAsFarThrough(before, after, old, on.day) ?? inHeir)
}

/** The same day of a month or festival. A festival that has gone with none in its place leaves the day before it. */
function carryUnfitted(from: YearLayout, to: YearLayout, yearly: YearlyDay): YearlyDay {
  if ('monthId' in yearly) return sameTimeOfYear(from.months, to.months, yearly)
  const old = from.festivals.find(({ id }) => id === yearly.festivalId)
  if (!old) return yearly
  const heir = counterpart(to, old) ?? festivalInPlaceOf(from, to, old)
  return heir ? { festivalId: heir.id } : carryUnfitted(from, to, { monthId: old.monthId, day: old.afterDay })
}

/** The same yearly day in another layout. One that came every year never lands on a leap day. */
export function carryYearlyDay(from: YearLayout, to: YearLayout, yearly: YearlyDay): YearlyDay {
  const carried = carryUnfitted(from, to, yearly)
  if ('festivalId' in carried) return carried
  const old = 'monthId' in yearly ? from.months.find(({ id }) => id === yearly.monthId) : undefined
  const month = to.months.find(({ id }) => id === carried.monthId)
  if (!month || (month.days === old?.days && mostDays(month) === mostDays(old))) return carried
  const staysLeapDay = month.days === 0 || (old !== undefined && carried.day > old.days)
  return { ...carried, day: Math.min(carried.day, staysLeapDay ? mostDays(month) : month.days) }
}

/** What the date at a time is called in another calendar. */
export function carryDate(from: Calendar, to: Calendar, time: Minutes): DateParts {
  const [before, after, date] = [layoutOf(from), layoutOf(to), dateOf(from, time)]
  return { ...date, ...dayOfYear(after, carryUnfitted(before, after, yearlyDay(before, date))) }
}

export interface Carrier {
  time(at: Minutes): Minutes
  condition(condition: Condition): Condition
  recurrence(when: Recurrence): Recurrence
}

/** Puts what records say of time into the terms of another calendar. */
export function carrier(from: Calendar, to: Calendar, keep: Keep): Carrier {
  const [before, after] = [layoutOf(from), layoutOf(to)]
  const time = (at: Minutes): Minutes => (keep === 'dates' ? timeOf(to, carryDate(from, to, at)) : at)
  const day = (yearly: YearlyDay): YearlyDay => carryYearlyDay(before, after, yearly)
  const longestMonth = Math.max(...after.months.filter(({ festival }) => !festival).map(mostDays))
  const weekday = (id: Id): Id => heirOf(before.weekdays, after.weekdays, id)?.id ?? id
  const moon = (id: Id): Id => heirOf(moonsOf(from), moonsOf(to), id)?.id ?? id

  function carryClause(clause: Clause): Clause {
    if (clause.kind === 'weekday') return { ...clause, weekdayId: weekday(clause.weekdayId) }
    if (clause.kind === 'moon') return { ...clause, moonId: moon(clause.moonId) }
    if (clause.kind === 'yearly') return { ...clause, from: day(clause.from), to: day(clause.to) }
    if (clause.kind !== 'between') return clause
    const [start, end] = [time(clause.from), time(clause.to)]
    return { ...clause, from: start, to: end > start ? end : start + clause.to - clause.from }
  }

  return {
    time,
    condition: (condition) => conditionOf(clausesOf(condition).map(carryClause)) ?? condition,
    recurrence(when) {
      if (when.kind === 'once') return { ...when, start: time(when.start) }
      if (when.kind === 'yearly') return { ...when, on: day(when.on) }
      if (when.kind === 'monthly') return { ...when, day: Math.min(when.day, longestMonth) }
      if (when.kind === 'weekly') return { ...when, weekdayId: weekday(when.weekdayId) }
      return { ...when, moonId: moon(when.moonId) }
    },
  }
}
