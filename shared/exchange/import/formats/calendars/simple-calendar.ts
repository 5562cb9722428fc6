import { clamp, sumBy } from 'es-toolkit'
import { z } from 'zod'
import {
  dateOfDay,
  DAY,
  leapRuleOf,
  leapsBefore,
  mod,
  weekdayIdOf,
  yearOf,
  type LeapStep,
  type Moon,
} from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { isObject } from '@shared/base/values'
import { quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { htmlToText } from '../../html'
import { jsonImporter, numeric, parseAs } from '../json'
import {
  CalendarReading,
  flag,
  nameOr,
  orElse,
  partsOf,
  PLAIN_DAYLIGHT,
  whole,
  type Timing,
  type Uncarried,
} from './calendar-file'
import { readYears, type SourceMonth, type Years } from './years'

const count = orElse(whole, 0)
const units = whole.pipe(z.int().min(1))
/** The file counts days from 0. */
const dayIndex = count.transform((index) => index + 1)
const date = z.object({ year: whole, month: count, day: dayIndex })
const moment = date.extend({ hour: count, minute: count })

const calendarSchema = z.object({
  id: z.string().nullish(),
  currentDate: date.extend({ seconds: orElse(numeric, 0) }),
  leapYear: z.object({ rule: z.string().nullish(), customMod: count, startingYear: count }).prefault({}),
  months: partsOf(
    z.object({
      name: nameOr('Month'),
      numberOfDays: whole,
      numberOfLeapYearDays: whole.nullish(),
      numericRepresentationOffset: count,
      intercalary: flag,
      intercalaryInclude: flag,
      startingWeekday: whole.nullish(),
    }),
  ),
  weekdays: partsOf(z.object({ name: nameOr('Weekday') })),
  moons: partsOf(
    z.object({
      name: nameOr('Moon'),
      cycleLength: numeric.catch(0),
      cycleDayAdjust: orElse(numeric, 0),
      phases: partsOf(z.object({ icon: z.string().nullish(), length: numeric.catch(0) })),
      firstNewMoon: date.extend({ yearReset: z.string().nullish(), yearX: count }),
    }),
  ),
  seasons: partsOf(
    z.object({
      name: nameOr(''),
      startingMonth: count,
      startingDay: dayIndex,
      sunriseTime: count,
      sunsetTime: count,
    }),
  ),
  time: z
    .object({
      hoursInDay: orElse(units, 24),
      minutesInHour: orElse(units, 60),
      secondsInMinute: orElse(units, 60),
    })
    .prefault({}),
  year: z
    .object({
      prefix: nameOr(''),
      postfix: nameOr(''),
      firstWeekday: count,
      yearZero: count,
      yearNames: orElse(z.array(z.unknown()), []),
    })
    .prefault({}),
})
type SourceCalendar = z.infer<typeof calendarSchema>

const noteData = z.object({ startDate: moment, endDate: moment, allDay: flag, repeats: count })
const notesSchema = partsOf(
  z.object({
    _id: z.string().nullish(),
    name: nameOr('Note'),
    content: z.string().nullish(),
    pages: z.array(z.object({ text: z.object({ content: z.string().nullish() }).nullish() })).catch([]),
    flags: z
      .object({ 'foundryvtt-simple-calendar': z.object({ noteData }) })
      .nullish()
      .catch(null),
  }),
  LIMITS.importRows,
)

function leapYears({ rule, customMod, startingYear: from }: SourceCalendar['leapYear']): LeapStep[] {
  const cycles = rule === 'gregorian' ? [4, 100, 400] : rule === 'custom' && customMod > 0 ? [customMod] : []
  return cycles.map((every, index) => ({ every, from, skips: index === 1 }))
}

function isLeap({ leapYear }: SourceCalendar, year: number): boolean {
  const rule = leapRuleOf(leapYears(leapYear))
  return leapsBefore(rule, year + 1) > leapsBefore(rule, year)
}

/**
 * The days of some months that Simple Calendar counts before a year, beyond those that it shows. It counts a leap
 * year too soon unless that comes after the rule's starting year, and takes the year 0 to be one.
 */
function miscounted(source: SourceCalendar, year: number, months = source.months): number {
  if (leapYears(source.leapYear).length === 0) return 0
  const { yearZero } = source.year
  const early = (each: number): number => Number(each <= source.leapYear.startingYear && isLeap(source, each))
  const aroundZero =
    yearZero === 0
      ? Number(year > 0 || (year < 0 && !isLeap(source, year)))
      : -Number(year <= 0 && year < yearZero && isLeap(source, year))
  const gain = sumBy(
    months,
    (month) => (month.numberOfLeapYearDays ?? month.numberOfDays) - month.numberOfDays,
  )
  return gain * (early(year) - early(yearZero) + aroundZero)
}

/** A month that is shorter in leap years is one that is longer in all the others. */
function monthOf(month: SourceCalendar['months'][number], leaps: LeapStep[]): SourceMonth {
  const { name, numberOfDays: days } = month
  const gain = leaps.length > 0 ? (month.numberOfLeapYearDays ?? days) - days : 0
  const others = [
    { every: 1, from: 0, skips: false },
    ...leaps.map((step) => ({ ...step, skips: !step.skips })),
  ]
  return {
    name,
    days: Math.min(days, days + gain),
    numberedFrom: 1 + Math.max(0, month.numericRepresentationOffset),
    festival: month.intercalary && !month.intercalaryInclude,
    leapDays: gain ? [{ name, years: gain > 0 ? leaps : others, count: Math.abs(gain) }] : [],
  }
}

/** The year that a moon set back `every` so many counts from now, and the part of a day that is added to its age. */
function lastSetting(
  source: SourceCalendar,
  first: SourceCalendar['moons'][number]['firstNewMoon'],
  every: number,
): { year: number; added: number } {
  const { year } = source.currentDate
  if (first.yearReset === 'x-years') {
    const since = year % every
    // In a year that the interval divides, it counts from the first new moon of all.
    return { year: since === 0 ? first.year : year - since, added: since / every }
  }
  // It takes the rule's starting year off before it looks for a leap year, and never puts it back.
  const counted = year - source.leapYear.startingYear
  let last = counted
  while (!isLeap(source, last)) last--
  return { year: last, added: last === year || last === 0 ? 0 : (counted % last) / every }
}

/** A moon that Simple Calendar sets back every few years is given today's phase, and the nearest steady cycle. */
function moonOf(
  source: SourceCalendar,
  moon: SourceCalendar['moons'][number],
  years: Years,
  reading: CalendarReading,
): Moon {
  const { name, cycleLength: cycle, firstNewMoon: first } = moon
  const { leapYear, currentDate } = source
  // It takes the nearest month that there is, which its own Greyhawk calendar relies on.
  const month = clamp(first.month, 0, source.months.length - 1)
  const dayIn = (year: number): number =>
    years.dayOf({ year, month, day: 1 }) +
    Math.max(0, first.day - 1) +
    miscounted(source, year) -
    miscounted(source, currentDate.year)
  // It shows a phase on the first day to begin at or after it, and we on the day that holds it. So ours comes
  // a minute short of a day later, of which `reading.moon` adds the half up to noon.
  const lag = 0.5 - 1 / DAY - moon.cycleDayAdjust
  const every = { 'leap-year': leapYears(leapYear)[0]?.every, 'x-years': first.yearX }[first.yearReset ?? '']
  if (!every) return reading.moon(name, cycle, dayIn(first.year) + lag)

  reading.note(
    `Simple Calendar sets ${quoted(name)} back every ${every} years. Here it turns steadily from today’s phase, so other years may differ.`,
  )
  const lastSet = currentDate.year - mod(currentDate.year, every)
  const period = yearOf(years.calendar, lastSet + every).firstDay - yearOf(years.calendar, lastSet).firstDay
  const turns = Math.round(period / cycle)
  const steady = Math.abs(period - turns * cycle) < cycle / 8 ? Number((period / turns).toFixed(6)) : cycle
  const today = years.dayOf(currentDate)
  const { year, added } = lastSetting(source, first, every)
  const age = mod(today - dayIn(year) + added - lag, cycle)
  return reading.moon(name, steady, today - (age / cycle) * steady)
}

function timingOf(
  { startDate, endDate, allDay, repeats }: z.infer<typeof noteData>,
  { calendar, dayOf, yearly }: Years,
  timeOfDay: (hour: number, minute: number) => number,
): Timing {
  const [at, until] = allDay
    ? [0, DAY]
    : [timeOfDay(startDate.hour, startDate.minute), timeOfDay(endDate.hour, endDate.minute)]
  // A yearly note may be dated in a year that lacks its leap day.
  const isOneDay = (['year', 'month', 'day'] as const).every((part) => startDate[part] === endDate[part])
  // A note whose last day is before its first ends on the day that it starts.
  const laterDays = isOneDay ? 0 : Math.max(0, dayOf(endDate) - dayOf(startDate))
  const duration = Math.max(1, laterDays * DAY + until - at)
  const repeat = ['never', 'weekly', 'monthly', 'yearly'][repeats]
  if (repeat === 'yearly')
    return { when: { kind: repeat, on: yearly(startDate.month, startDate.day), at }, duration }
  if (repeat === 'monthly') return { when: { kind: repeat, day: startDate.day, at }, duration }
  if (repeat !== 'weekly') return { when: { kind: 'once', start: dayOf(startDate) * DAY + at }, duration }
  const weekdayId = weekdayIdOf(calendar, dateOfDay(calendar, dayOf(startDate)))
  if (!weekdayId) throw new InputError('It comes every week, but starts on a day outside the week.')
  return { when: { kind: repeat, weekdayId, at }, duration }
}

/** Whether a moon is new as its cycle starts and full halfway through, to within a phase of ours. */
function hasUsualPhases({ phases, cycleLength }: SourceCalendar['moons'][number]): boolean {
  if (phases.length === 0) return true
  const full = phases.findIndex(({ icon }) => icon === 'full')
  const start = sumBy(phases.slice(0, full), ({ length }) => length)
  return phases[0]?.icon === 'new' && full > 0 && Math.abs(start / cycleLength - 0.5) < 1 / 8
}

const closedToPlayers = z.object({ viewCalendar: z.object({ player: z.literal(false) }) })

const uncarried = (
  { year, months, moons, leapYear, currentDate }: SourceCalendar,
  permissions: unknown,
): Uncarried => [
  [year.yearNames.length > 0, 'The names of its years are left out.'],
  [!!year.prefix && !!year.postfix, `${quoted(year.prefix)} is left out from before its years.`],
  [
    months.some((month) => month.numericRepresentationOffset < 0),
    'Months whose days are numbered from below 1 start at 1 here.',
  ],
  [
    leapYears(leapYear).length > 0 && (leapYear.startingYear > 0 || currentDate.year <= 0),
    'Simple Calendar miscounts leap days until its leap years have started. Weekdays and moons agree this year, and may differ in others.',
  ],
  ...moons.map((moon): Uncarried[number] => [
    !hasUsualPhases(moon),
    `${quoted(moon.name)} has phases of its own there. Here it is new as its cycle starts, and full halfway.`,
  ]),
  [
    closedToPlayers.safeParse(permissions).success,
    'Its players cannot open the calendar. Player editions here hold the calendar and the date, but no events.',
  ],
]

/** One of the module's own calendars stands alone, and an export has a list. */
const calendarsIn = (json: unknown): unknown[] =>
  (isObject(json) ? [json.calendars ?? json.calendar].flat() : []).filter(
    (each) => isObject(each) && 'currentDate' in each,
  )

function read(json: unknown): Batch {
  const [first, ...others] = calendarsIn(json)
  const source = parseAs(calendarSchema, first, 'Simple Calendar file')
  const { notes, permissions } = json as Record<string, unknown>
  const reading = new CalendarReading('Simple Calendar')
  const { note } = reading
  if (others.length > 0)
    note('Only the first of its calendars is read. Export another by itself to import it.')

  const months = source.months.map((month) => monthOf(month, leapYears(source.leapYear)))
  const starts = new Set(
    source.months.flatMap((month, index) => (months[index]?.festival ? [] : (month.startingWeekday ?? null))),
  )
  const [start = null] = starts.size === 1 ? starts : []
  if (starts.size > 1)
    note('Some of its months start on a fixed weekday. Here the week runs on through them.')
  reading.noteUsed(uncarried(source, permissions))
  const inWeek = source.months.filter((_, index) => !months[index]?.festival)
  const slip = miscounted(source, source.currentDate.year, inWeek)
  const years = readYears(
    {
      months,
      weekdays: source.weekdays.map(({ name }) => name),
      weeksRestart: start !== null,
      yearZero: true,
      firstWeekday: start === null ? source.year.firstWeekday + slip : start - 1,
      weekYear: source.year.yearZero,
    },
    note,
  )

  const timeOfDay = reading.clock(source.time.hoursInDay, source.time.minutesInHour)
  const fromSeconds = (seconds: number): number => timeOfDay(0, seconds / source.time.secondsInMinute)
  const era = source.year.postfix || source.year.prefix
  const ownNotes = isObject(notes) ? notes[source.id ?? ''] : notes
  return reading.finish(years.calendar, {
    now: years.dayOf(source.currentDate) * DAY + fromSeconds(source.currentDate.seconds),
    eras: era ? [{ name: era, start: 1, yearZero: false }] : [],
    moons: source.moons.flatMap((moon) =>
      reading.orLeftOut(`The moon ${quoted(moon.name)}`, () => moonOf(source, moon, years, reading)),
    ),
    seasons: source.seasons.flatMap(({ name, startingMonth, startingDay, sunriseTime, sunsetTime }) =>
      reading.orLeftOut(`The season ${quoted(name)}`, () => ({
        name,
        start: years.yearly(startingMonth, startingDay),
        // Both times are 0 until the GM sets them.
        ...(sunsetTime > sunriseTime
          ? { sunrise: fromSeconds(sunriseTime), sunset: fromSeconds(sunsetTime) }
          : PLAIN_DAYLIGHT),
      })),
    ),
    events: parseAs(notesSchema, ownNotes, 'notes of the Simple Calendar file').map(
      ({ _id, name, content, pages, flags }) => ({
        key: _id,
        name,
        description: htmlToText(
          [content, ...pages.map(({ text }) => text?.content)].filter(Boolean).join('<p>'),
        ),
        timing(): Timing {
          if (!flags) throw new InputError('It has no date.')
          return timingOf(flags['foundryvtt-simple-calendar'].noteData, years, timeOfDay)
        },
      }),
    ),
  })
}

export const simpleCalendarImporter = jsonImporter({
  hints: { Calendars: 'Simple Calendar' },
  recognises: (json) => calendarsIn(json).length > 0,
  read,
})
