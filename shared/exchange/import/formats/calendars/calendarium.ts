import { countBy, isEqual, sortBy, sumBy } from 'es-toolkit'
import { z } from 'zod'
import {
  DAY,
  leapRuleOf,
  leapsBefore,
  NOON,
  yearOf,
  type CustomCalendar,
  type LeapStep,
} from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { isObject } from '@shared/base/values'
import { cleanParagraph, quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { jsonImporter, numeric, parseAs } from '../json'
import {
  CalendarReading,
  flag,
  nameOr,
  orElse,
  partsOf,
  PLAIN_DAYLIGHT,
  unsupportedRepeat,
  whole,
  type Timing,
  type Uncarried,
} from './calendar-file'
import { readYears, type SourceDate, type Years } from './years'

/** Years enough to average out any leap rule. */
const LONG_RUN = 40_000

const fullDate = z.object({ year: whole, month: whole, day: whole })
/** A part of an event's date may be a range, with either end open. */
const datePart = z.union([whole, z.array(whole.nullable())]).nullish()

const leapDay = z.object({
  name: nameOr('Leap day'),
  timespan: whole,
  intercalary: flag,
  after: whole.nullish(),
  offset: orElse(whole, 0),
  interval: partsOf(z.object({ interval: orElse(whole, 0), exclusive: flag, ignore: flag })),
})

const event = z.object({
  id: z.string().nullish(),
  name: nameOr('Event'),
  description: orElse(z.string(), ''),
  note: z.string().nullish(),
  /** Older files have none. */
  type: z.string().nullish(),
  date: z.object({ year: datePart, month: datePart, day: datePart }).catch({}),
  end: fullDate.nullish().catch(null),
})

const fileSchema = z.object({
  static: z.object({
    firstWeekDay: orElse(whole, 0),
    offset: orElse(whole, 0),
    overflow: flag,
    useCustomYears: flag,
    dayDisplayCallback: flag,
    weekdays: partsOf(z.object({ name: nameOr('Weekday') })),
    months: partsOf(
      z.object({
        name: nameOr('Month'),
        type: z.string(),
        length: whole,
        interval: orElse(whole, 1),
        offset: orElse(whole, 0),
        week: z.array(z.unknown()).nullish(),
      }),
    ),
    leapDays: partsOf(leapDay),
    moons: partsOf(z.object({ name: nameOr('Moon'), cycle: numeric.catch(0), offset: numeric.catch(0) })),
    eras: partsOf(
      z.object({
        name: nameOr('Era'),
        isStartingEra: flag,
        endsYear: flag,
        isEvent: flag,
        date: fullDate.nullish().catch(null),
        end: fullDate.nullish().catch(null),
      }),
    ),
  }),
  seasonal: z
    .object({
      type: z.string().nullish(),
      offset: orElse(numeric, 0),
      weather: z.object({ enabled: flag }).nullish(),
      seasons: partsOf(
        z.object({
          name: nameOr(''),
          month: orElse(whole, 0),
          day: orElse(whole, 1),
          duration: orElse(numeric, 0),
          peak: orElse(numeric, 0),
        }),
      ),
    })
    .prefault({}),
  displayAbsoluteYear: flag,
  /** The folders of notes that it reads more events from. */
  path: flag,
  current: fullDate.nullish().catch(null),
  events: partsOf(event, LIMITS.importRows),
})

type StaticData = z.infer<typeof fileSchema>['static']

/** The longest interval that fits decides. If the shortest is an exception, it is one to every year. */
function leapYears({ interval, offset }: z.infer<typeof leapDay>): LeapStep[] {
  const steps = sortBy(interval, ['interval']).flatMap(({ interval: every, exclusive: skips }) =>
    every > 0 ? { every, from: offset, skips } : [],
  )
  return steps[0]?.skips ? [{ every: 1, from: offset, skips: false }, ...steps] : steps
}

/** The days since the year 1 began, by which Calendarium turns moons and seasons. It leaves out festival days. */
function daysCounted({ months, leapDays }: StaticData, date: SourceDate): number {
  const year = date.year < 0 ? date.year + 1 : date.year
  const inMonths = sumBy(months, ({ type, length }, index) =>
    type === 'intercalary' ? 0 : length * (year - 1 + Number(index < date.month)),
  )
  const leaps = sumBy(leapDays, (day) =>
    day.intercalary ? 0 : leapsBefore(leapRuleOf(leapYears(day)), year + Number(day.timespan < date.month)),
  )
  return inMonths + leaps + date.day - 1
}

/**
 * The leap days that Calendarium counts before a year, beyond those that it shows. Its count takes an offset the
 * other way round, and takes each interval to lie within the shorter ones.
 */
function miscounted({ leapDays }: StaticData, year: number): number {
  if (year <= 1) return 0
  return sumBy(leapDays, (day) => {
    if (day.intercalary) return 0
    let [counted, shorter] = [0, 0]
    for (const { interval, exclusive, ignore } of sortBy(day.interval, ['interval'])) {
      if (interval <= 0) continue
      const years = Math.floor((year - 1 + (ignore ? 0 : day.offset)) / interval)
      counted += exclusive ? -years : years * (1 - shorter)
      shorter += exclusive ? -1 : 1
    }
    return counted - leapsBefore(leapRuleOf(leapYears(day)), year)
  })
}

/** How far into the week Calendarium begins a year from 1 on. It counts afresh after an era that cuts a year short. */
function firstWeekdayOf(data: StaticData, year: number): number {
  const cut = data.eras.find((era) => era.endsYear && !era.isStartingEra && era.date && era.date.year < year)
  const count = year - (cut?.date?.year ?? 0)
  const days = daysCounted(data, { year: count, month: 0, day: 1 }) + miscounted(data, count)
  return data.firstWeekDay + data.offset + days
}

function erasOf({ eras }: StaticData, thisYear: number, reading: CalendarReading): CustomCalendar['eras'] {
  const sources = eras.flatMap(({ name, date, end, isStartingEra, endsYear }) => {
    const era = `The era ${quoted(name)}`
    if (endsYear)
      reading.note(`${era} cuts a year short. That year is whole here, so weekdays before it may differ.`)
    const start = isStartingEra || !date ? -Infinity : date.year
    const isOver = start === 1 && !!end && end.year < thisYear
    if (isOver) reading.note(`${era} is left out. It is over, and its name would run on.`)
    return isOver ? [] : { name, start, countsFromOne: start === 1 }
  })
  return reading.eras(sources, thisYear)
}

/** Whether a part of a date takes in every value from this one on. “Make recurring” keeps the first that it had. */
function runsOnFrom(part: z.infer<typeof datePart>, first: number): boolean {
  if (!Array.isArray(part)) return part == null
  const [from, to] = part
  return (from ?? first) <= first && to == null
}

function timingOf(
  { date: { year, month, day }, end, type }: z.infer<typeof event>,
  { dayOf, yearly }: Years,
  thisYear: number,
): Timing {
  if (day == null || type === 'Undated') throw new InputError('It has no date.')
  if (typeof year === 'number' && typeof month === 'number' && typeof day === 'number') {
    const first = dayOf({ year, month, day })
    // An end that the GM has removed stays in the file, and only the type says so.
    const days = end && (type ?? 'Range') === 'Range' ? Math.max(1, dayOf(end) - first + 1) : 1
    return { when: { kind: 'once', start: first * DAY }, duration: days * DAY }
  }
  const [from, to] = Array.isArray(day) ? day : [day, day]
  if (type === 'Range' || !runsOnFrom(year, thisYear) || from == null || to == null || to < from)
    throw unsupportedRepeat()
  const duration = (to - from + 1) * DAY
  if (typeof month === 'number') return { when: { kind: 'yearly', on: yearly(month, from), at: 0 }, duration }
  if (!runsOnFrom(month, 0)) throw unsupportedRepeat()
  return { when: { kind: 'monthly', day: from, at: 0 }, duration }
}

const uncarried = (
  { static: data, seasonal, events, ...file }: z.infer<typeof fileSchema>,
  thisYear: number,
): Uncarried => [
  [
    true,
    'Before the year 1, leap years and moons differ from Calendarium’s, which counts those years another way.',
  ],
  [
    data.overflow &&
      Object.values(
        countBy(
          data.leapDays.filter(({ intercalary }) => intercalary),
          ({ timespan }) => timespan,
        ),
      ).some((count) => count > 1),
    'Where a month has several leap days outside the week, the weekdays among them may differ.',
  ],
  [data.useCustomYears, 'The names of its years are left out.'],
  [data.dayDisplayCallback, 'Its script for labelling days is left out, so they have plain numbers.'],
  [
    !file.displayAbsoluteYear &&
      data.eras.some(({ isStartingEra, date }) => !isStartingEra && date && date.year !== 1),
    'Years are numbered as in its dates, and not from the start of each era as in its heading.',
  ],
  [data.eras.some(({ isEvent }) => isEvent), 'The start of an era is not an event here.'],
  [
    events.some(({ date: { year } }) => Array.isArray(year) && year[0] != null && runsOnFrom(year, thisYear)),
    'Events that recur from a certain year come in the years before it too.',
  ],
  [file.path, 'Events that Calendarium finds in your notes are not in this file.'],
  [!!seasonal.weather?.enabled, 'Its weather is left out.'],
]

/** An export is one calendar, and the plug-in's own data file a list of them. */
const calendarsIn = (json: unknown): unknown[] =>
  [isObject(json) ? (json.calendars ?? json) : json]
    .flat()
    .filter((each) => isObject(each) && isObject(each.static))

/** The plug-in's data file, before any calendar has been made. */
const listsNone = (json: unknown): boolean => isObject(json) && isEqual(json.calendars, [])

function read(json: unknown): Batch {
  if (listsNone(json))
    throw new InputError(
      'Its list of calendars is empty. Make a calendar in the program that wrote it, and export that.',
    )
  const [first, ...others] = calendarsIn(json)
  const file = parseAs(fileSchema, first, 'Calendarium file')
  const { static: data, seasonal, current, events } = file
  const reading = new CalendarReading('Calendarium')
  const { note } = reading
  if (others.length > 0)
    note('Only the first of its calendars is read. Export another by itself to import it.')
  const months = data.months.map(({ name, type, length, interval, offset, week }, index) => {
    if (week?.length) note(`${quoted(name)} has a week of its own there. Here it has the usual weekdays.`)
    if (interval > 1)
      note(
        `Calendarium miscounts the days of leap months such as ${quoted(name)}, so weekdays and moons may differ.`,
      )
    if (
      data.overflow &&
      type === 'intercalary' &&
      data.leapDays.some((day) => day.timespan === index && !day.intercalary)
    )
      note(
        `The leap days of ${quoted(name)} stand outside the week here, so weekdays may differ on other days.`,
      )
    return {
      name,
      days: length,
      festival: type === 'intercalary',
      years: interval > 1 ? [{ every: interval, from: offset, skips: false }] : undefined,
      leapDays: data.leapDays
        .filter(({ timespan }) => timespan === index)
        .map((day) => ({
          name: day.name,
          years: leapYears(day),
          count: 1,
          numbered: true,
          after: day.intercalary ? day.after || length : undefined,
        })),
    }
  })
  const date = current ?? { year: 1, month: 0, day: 1 }
  const weekYear = Math.max(1, date.year)
  const years = readYears(
    {
      months,
      weekdays: data.weekdays.map(({ name }) => name),
      weeksRestart: !data.overflow,
      yearZero: false,
      firstWeekday: data.overflow ? firstWeekdayOf(data, weekYear) : 0,
      weekYear,
    },
    note,
  )
  const { calendar } = years
  reading.noteUsed(uncarried(file, date.year))
  const surplus = miscounted(data, date.year)
  if (surplus !== 0 || data.leapDays.some(({ intercalary, offset }) => !intercalary && offset !== 0))
    note(
      'Calendarium miscounts these leap days. Weekdays and moons agree this year, and may differ in others.',
    )

  const [today, goneToday] = [current ? years.dayOf(current) : 0, daysCounted(data, date) + surplus]
  const stretch =
    yearOf(calendar, LONG_RUN + 1).firstDay / daysCounted(data, { year: LONG_RUN + 1, month: 0, day: 1 })
  if (stretch > 1 && data.moons.length > 0)
    note(
      'Calendarium’s moons stand still on festival days. Here they turn steadily, a little slower, and keep close to its phases.',
    )
  const moons = data.moons.flatMap(({ name, cycle, offset }) =>
    reading.orLeftOut(`The moon ${quoted(name)}`, () =>
      reading.moon(
        name,
        Number((cycle * stretch).toFixed(9)),
        today - ((goneToday - offset) % cycle) * stretch,
      ),
    ),
  )

  const lit = seasonal.seasons.map((season) => ({
    ...season,
    ...PLAIN_DAYLIGHT,
    length: season.duration + season.peak,
  }))
  return reading.finish(calendar, {
    now: current ? today * DAY + NOON : undefined,
    moons,
    eras: erasOf(data, date.year, reading),
    seasons:
      seasonal.type === 'Periodic'
        ? reading.seasonsByLength(calendar, lit, {
            gone: daysCounted(data, { ...date, month: 0, day: 1 }) - seasonal.offset,
            dates: yearOf(calendar, date.year).dates.filter(({ weekday }) => weekday !== null),
          })
        : lit.flatMap((season) =>
            reading.orLeftOut(`The season ${quoted(season.name)}`, () => ({
              ...season,
              start: years.yearly(season.month, season.day),
            })),
          ),
    events: events.map((each) => ({
      key: each.id,
      name: each.name,
      description: [
        cleanParagraph(each.description),
        each.note && `[[${each.note.replace(/^.*\/|\.md$/g, '')}]]`,
      ]
        .filter(Boolean)
        .join('\n\n'),
      timing: () => timingOf(each, years, date.year),
    })),
  })
}

export const calendariumImporter = jsonImporter({
  hints: { Calendars: 'Calendarium' },
  recognises: (json) => calendarsIn(json).length > 0 || listsNone(json),
  read,
})
