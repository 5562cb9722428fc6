import { z } from 'zod'
import { flag, id, line, minutes, name, optionalId } from './fields'
import { LIMITS } from '@shared/base/limits'
import { DAY, HOUR } from '@shared/base/time'

export const PHASES = [
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent',
] as const
export type Phase = (typeof PHASES)[number]

const list = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
  z.array(item).max(LIMITS.calendarParts, `has more than ${LIMITS.calendarParts} entries`)

/** Months, days and weekdays count from 1. */
export const ordinal = z.int().min(1).max(LIMITS.monthDays)
const year = z.int().min(-LIMITS.year).max(LIMITS.year)
const timeOfDay = z.int().min(0).max(DAY)

/** A day that comes each year, or each leap year. */
const yearlyDay = z.union([z.object({ monthId: id, day: ordinal }), z.object({ festivalId: id })])
export type YearlyDay = z.infer<typeof yearlyDay>

/** Stands for a month, weekday or moon that the calendar lacks. */
export const NO_PART = 'none'

const cycle = z.int().min(1).max(LIMITS.year)

export const cyclesNest = ({
  every,
  except,
  unless,
}: {
  every: number
  except: number | null
  unless: number | null
}): boolean => (except === null ? unless === null : except % every === 0 && (unless ?? 0) % except === 0)

/** Every so many years, counted from the year `from`, is a leap year; or with `skips`, is not. */
const leapStep = z.object({ every: cycle, from: year.default(0), skips: flag })
export type LeapStep = z.infer<typeof leapStep>

/** Every 4 years, except every 100, unless every 400, counted from the year `from`; and then any `others`. */
const anyLeapRule = z.object({
  every: cycle,
  except: cycle.nullable().default(null),
  unless: cycle.nullable().default(null),
  from: year.default(0),
  others: list(leapStep).default([]),
})
export type LeapRule = z.infer<typeof anyLeapRule>

/** Each step overrules those before it. */
export const leapSteps = ({ every, except, unless, from, others }: LeapRule): LeapStep[] => [
  ...[every, except, unless].flatMap((years, index) =>
    years ? { every: years, from, skips: index === 1 } : [],
  ),
  ...others,
]

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a)

/** The years after which two cycles meet again. */
export const commonCycle = (a: number, b: number): number => (a * b) / commonFactor(a, b)

/** The years after which a rule's leap years repeat, or some number past the limit. */
export const leapCycle = (rule: LeapRule): number =>
  leapSteps(rule).reduce((years, { every }) => (years > LIMITS.year ? years : commonCycle(years, every)), 1)

const leap = anyLeapRule
  .refine(cyclesNest, 'needs each cycle to be a multiple of the one before, such as 4, 100 and 400')
  .refine((rule) => leapCycle(rule) <= LIMITS.year, `takes over ${LIMITS.year} years to repeat`)
  .nullable()
  .default(null)

const month = z
  .object({
    id,
    name,
    /** With none, the month comes only in leap years. */
    days: z.int().min(0).max(LIMITS.monthDays),
    leap,
    /** The days that it gains in a leap year. */
    leapDays: ordinal.default(1),
    /** The number that its first day is called by. Dates are still stored as counted from 1. */
    numberedFrom: ordinal.default(1),
    /** A festival month stands outside the weeks. */
    festival: flag,
  })
  .refine(({ days, leap }) => days > 0 || leap !== null, 'needs at least one day')
export type Month = z.infer<typeof month>

/** Only these count in a length of time such as "3 months". */
export const isOrdinaryMonth = ({ days, festival }: Month): boolean => days > 0 && !festival

/** The name of a week of every month, or of one month that has names of its own. They come in order. */
const week = z.object({ id, name, monthId: optionalId })

const weekday = z.object({ id, name })

/** A named day, outside its month's numbering unless it is `numbered`. With a leap rule, it comes only in those years. */
const festival = z.object({ id, name, monthId: id, afterDay: ordinal, leap, inWeek: flag, numbered: flag })

const era = z.object({ name, start: year, yearZero: flag })

const moon = z.object({ id, name, days: z.number().min(1).max(100_000), newMoon: minutes.default(0) })
export type Moon = z.infer<typeof moon>

/** Daylight from a day of the year until the next season starts. */
const season = z
  .object({ name: line.default(''), start: yearlyDay, sunrise: timeOfDay, sunset: timeOfDay })
  .refine(({ sunrise, sunset }) => sunrise <= sunset, 'has its sunset before its sunrise')

/** The campaign minute at which the year 1 begins. Editing a calendar moves this, so the clock stays put. */
const epoch = minutes.default(0)

const MONTHS = 'Frost Thaw Sowing Blossom Meadow Sunhigh Hay Sheaf Harvest Leaffall Mist Yule'.split(' ')
const WEEKDAYS = 'Moonday Ashday Wellday Thornday Fireday Stoneday Sunday'.split(' ')

export const customCalendar = z
  .object({
    kind: z.literal('custom'),
    epoch,
    months: list(month)
      .min(1, 'needs at least one month')
      .prefault(MONTHS.map((name, index) => ({ id: `month-${index + 1}`, name, days: 30 }))),
    weekdays: list(weekday).prefault(WEEKDAYS.map((name, index) => ({ id: `weekday-${index + 1}`, name }))),
    /** How far into the week the year 1 begins, or each month if the weeks restart. */
    firstWeekday: z.int().min(0).max(LIMITS.calendarParts).default(0),
    weeksRestart: flag,
    weeks: list(week).default([]),
    festivals: list(festival).default([]),
    yearZero: flag,
    eras: list(era).default([]),
    moons: list(moon).prefault([{ id: 'moon', name: 'Moon', days: 29.5 }]),
    seasons: list(season)
      .min(1, 'needs at least one season')
      .prefault([{ start: { monthId: 'month-1', day: 1 }, sunrise: 6 * HOUR, sunset: 18 * HOUR }]),
    equinoxes: list(yearlyDay).prefault([
      { monthId: 'month-3', day: 21 },
      { monthId: 'month-9', day: 21 },
    ]),
  })
  .superRefine(({ months, festivals }, context) => {
    if (months.length > 0 && !months.some(isOrdinaryMonth))
      context.addIssue({ code: 'custom', message: 'needs a month that comes every year and is no festival' })
    for (const { name, monthId, afterDay } of festivals) {
      if (afterDay <= (months.find((each) => each.id === monthId)?.days ?? 0)) continue
      const message = `has ${name} after a day which the calendar lacks`
      context.addIssue({ code: 'custom', message })
    }
  })
export type CustomCalendar = z.infer<typeof customCalendar>

export function isTimeZone(timeZone: string): boolean {
  try {
    // A bare offset such as +01:00 is known to browsers but not to Node 20, which writes the backups.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}

const earthCalendar = z.object({
  kind: z.literal('earth'),
  epoch,
  /** Degrees north and east. */
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
  timeZone: line.refine(isTimeZone, 'is not a time zone such as Europe/London'),
})
export type EarthCalendar = z.infer<typeof earthCalendar>

export const calendarSchema = z.discriminatedUnion('kind', [customCalendar, earthCalendar])
export type Calendar = z.infer<typeof calendarSchema>

export const DEFAULT_CALENDAR: CustomCalendar = customCalendar.parse({ kind: 'custom' })

/** For a GM's new campaign. It begins on "1 Frost 1000", since "1 Frost 1" does not look like a date. */
export const STARTING_CALENDAR: CustomCalendar = { ...DEFAULT_CALENDAR, epoch: -999 * 360 * DAY }

export const phase = z.enum(PHASES).default('full')
const moonPhase = { moonId: id, phase }

/** The clauses that point at no part of the calendar. */
export const PLAIN_CLAUSES = [
  z.object({ kind: z.literal('night') }),
  z.object({ kind: z.literal('day') }),
  /** Up to, not including, `to`. It may run past midnight. */
  z.object({ kind: z.literal('hours'), from: timeOfDay, to: timeOfDay }),
  z
    .object({ kind: z.literal('between'), from: minutes, to: minutes })
    .refine(({ from, to }) => from < to, 'must end after it starts'),
] as const

export const allOf = <T extends z.ZodType>(
  item: T,
): z.ZodObject<{ kind: z.ZodLiteral<'all'>; of: z.ZodArray<T> }> =>
  z.object({ kind: z.literal('all'), of: list(item).min(1) })

const clause = z.discriminatedUnion('kind', [
  ...PLAIN_CLAUSES,
  z.object({ kind: z.literal('moon'), ...moonPhase }),
  z.object({ kind: z.literal('weekday'), weekdayId: id }),
  /** Each year, both days included. It may run past the new year. */
  z.object({ kind: z.literal('yearly'), from: yearlyDay, to: yearlyDay }),
])
export type Clause = z.infer<typeof clause>

/** When a zone, a location's own Veil or a crossing applies. */
export const conditionSchema = z.discriminatedUnion('kind', [clause, allOf(clause)])
export type Condition = z.infer<typeof conditionSchema>

const at = timeOfDay.default(0)

/** When an event starts. */
export const recurrenceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('once'), start: minutes }),
  z.object({ kind: z.literal('yearly'), on: yearlyDay, at }),
  /** In each month that has the day, festival months aside. */
  z.object({ kind: z.literal('monthly'), day: ordinal, at }),
  z.object({ kind: z.literal('weekly'), weekdayId: id, at }),
  /** On the day that the moon reaches the phase: each time, or the year's first or last. */
  z.object({
    kind: z.literal('moon'),
    ...moonPhase,
    which: z.enum(['every', 'first', 'last']).default('every'),
    at,
  }),
])
export type Recurrence = z.infer<typeof recurrenceSchema>
