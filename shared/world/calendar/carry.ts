import type { Id, Minutes } from '@shared/campaign'
import { clausesOf, conditionOf } from './conditions'
import { dateOf, timeOf, type DateParts } from './dates'
import { heirOf, keptMonths, sameTimeOfYear } from './heirs'
import { layoutOf, mostDays, type YearLayout } from './layout'
import { moonsOf } from './moons'
import type { Calendar, Clause, Condition, Recurrence, YearlyDay } from '@shared/campaign/records/calendar'
import { dayOfYear, yearlyDay } from './yearly-days'

/** Dated records keep either their dates as written, or their distance in time from the clock. */
export type Keep = 'dates' | 'distances'

/** Dates mean nothing in a calendar of another kind, or in one that has none of their months. */
export function usualKeep(from: Calendar, to: Calendar): Keep {
  const kept = keptMonths(layoutOf(from).months, layoutOf(to).months)
  return from.kind === to.kind && kept.length > 0 ? 'dates' : 'distances'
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
