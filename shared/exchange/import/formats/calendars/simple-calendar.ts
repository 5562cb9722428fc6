import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import type { LeapStep } from '@shared/world/calendar'
import { isObject } from '@shared/base/values'
import { quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { jsonImporter, parseAs } from '../json'
import { CalendarReading, PLAIN_DAYLIGHT, type Uncarried } from './calendar-file'
import { leapYears, miscounted, moonOf } from './simple-calendar-counting'
import { eventOf } from './simple-calendar-events'
import { calendarSchema, notesSchema, type SourceCalendar } from './simple-calendar-schema'
import { readYears, type SourceMonth } from './years'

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
    now: { day: years.dayOf(source.currentDate), timeOfDay: fromSeconds(source.currentDate.seconds) },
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
    events: parseAs(notesSchema, ownNotes, 'notes of the Simple Calendar file').map((each) =>
      eventOf(each, years, timeOfDay),
    ),
  })
}

export const simpleCalendarImporter = jsonImporter({
  hints: { Calendars: 'Simple Calendar' },
  recognises: (json) => calendarsIn(json).length > 0,
  read,
})
