import { countBy, isEqual } from 'es-toolkit'
import { yearOf, type CustomCalendar } from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { isObject } from '@shared/base/values'
import { quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { jsonImporter, parseAs } from '../json'
import { CalendarReading, PLAIN_DAYLIGHT, type Uncarried } from './calendar-file'
import { daysCounted, firstWeekdayOf, leapYears, miscounted, seasonStart } from './calendarium-counting'
import { eventOf, runsOnFrom } from './calendarium-events'
import { fileSchema, type CalendariumFile, type StaticData } from './calendarium-schema'
import { readYears, type Years } from './years'

/** Years enough to average out any leap rule. */
const LONG_RUN = 40_000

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

function seasonsOf(
  { static: data, seasonal }: CalendariumFile,
  { calendar, yearly }: Years,
  year: number,
  reading: CalendarReading,
): CustomCalendar['seasons'] {
  const lit = seasonal.seasons.map((season) => ({
    ...season,
    ...PLAIN_DAYLIGHT,
    length: season.duration + season.peak,
  }))
  const seasons =
    seasonal.type === 'Periodic'
      ? reading.seasonsByLength(
          calendar,
          lit,
          {
            gone: daysCounted(data, { year, month: 0, day: 1 }) + miscounted(data, year) - seasonal.offset,
            dates: yearOf(calendar, year).dates.filter(({ weekday }) => weekday !== null),
          },
          (days, start) => days > start,
        )
      : lit.flatMap((season) =>
          reading.orLeftOut(`The season ${quoted(season.name)}`, () => ({
            ...season,
            start: yearly(season.month, season.day),
          })),
        )
  return seasons.map((season) => ({ ...season, start: seasonStart(calendar, year, season.start) }))
}

const uncarried = (
  { static: data, seasonal, events, ...file }: CalendariumFile,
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
  [
    data.overflow && data.offset % data.weekdays.length !== 0,
    'Calendarium offsets the weekdays of every year but the first. They agree this year, and may differ in others.',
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
  [
    events.some(({ type, date }) => type === 'Date' && Object.values(date).some(Array.isArray)),
    'Some events repeat, but are not marked as recurring. Calendarium does not show them, and here they come as dated.',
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
  const { static: data, current, events } = file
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

  return reading.finish(calendar, {
    now: current ? { day: today } : undefined,
    moons,
    eras: erasOf(data, date.year, reading),
    seasons: seasonsOf(file, years, date.year, reading),
    events: events.map((event) => eventOf(event, years, date.year)),
  })
}

export const calendariumImporter = jsonImporter({
  hints: { Calendars: 'Calendarium' },
  recognises: (json) => calendarsIn(json).length > 0 || listsNone(json),
  read,
})
