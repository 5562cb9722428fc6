import { z } from 'zod'
import { id } from '@shared/campaign/records/fields'
import { clausesOf, conditionOf } from './conditions'
import { layoutOf } from './layout'
import { moonsOf } from './moons'
import {
  allOf,
  NO_PART,
  ordinal,
  phase,
  PLAIN_CLAUSES,
  type Calendar,
  type Clause,
  type Condition,
} from '@shared/campaign/records/calendar'
import { dayOfYear, yearlyDay } from './yearly-days'

const numberedDay = z.object({ month: ordinal, day: ordinal, festival: z.int().min(0).default(0) })

const numberedClause = z.discriminatedUnion('kind', [
  ...PLAIN_CLAUSES,
  /** A moon that the calendar lacks, or none, means its first. */
  z.object({ kind: z.literal('moon'), moonId: id.nullable().default(null), phase }),
  z.object({ kind: z.literal('weekday'), weekday: ordinal }),
  z.object({ kind: z.literal('yearly'), from: numberedDay, to: numberedDay }),
])
type NumberedClause = z.infer<typeof numberedClause>

/** A condition as a spreadsheet holds it: months and weekdays by number, so that it suits any campaign. */
export const numberedConditionSchema = z.discriminatedUnion('kind', [numberedClause, allOf(numberedClause)])
type NumberedCondition = z.infer<typeof numberedConditionSchema>

export function toNumbered(calendar: Calendar, condition: Condition): NumberedCondition {
  const layout = layoutOf(calendar)
  function numbered(clause: Clause): NumberedClause {
    if (clause.kind === 'yearly')
      return { ...clause, from: dayOfYear(layout, clause.from), to: dayOfYear(layout, clause.to) }
    if (clause.kind !== 'weekday') return clause
    const weekday = layout.weekdays.findIndex((each) => each.id === clause.weekdayId) + 1
    return { kind: 'weekday', weekday: weekday || layout.weekdays.length + 1 }
  }
  return condition.kind === 'all'
    ? { kind: 'all', of: clausesOf(condition).map(numbered) }
    : numbered(condition)
}

export function fromNumbered(calendar: Calendar, condition: NumberedCondition): Condition | null {
  const [layout, moons] = [layoutOf(calendar), moonsOf(calendar)]
  function byId(clause: NumberedClause): Clause {
    if (clause.kind === 'yearly')
      return { ...clause, from: yearlyDay(layout, clause.from), to: yearlyDay(layout, clause.to) }
    if (clause.kind === 'weekday')
      return { kind: 'weekday', weekdayId: layout.weekdays[clause.weekday - 1]?.id ?? NO_PART }
    if (clause.kind !== 'moon') return clause
    const moon = moons.find((each) => each.id === clause.moonId) ?? moons[0]
    return { ...clause, moonId: moon?.id ?? clause.moonId ?? NO_PART }
  }
  return conditionOf((condition.kind === 'all' ? condition.of : [condition]).map(byId))
}
