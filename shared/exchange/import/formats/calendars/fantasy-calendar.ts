import { maxBy, partition, sumBy } from 'es-toolkit'
import { z } from 'zod'
import {
  commonCycle,
  DAY,
  mod,
  NOON,
  yearOf,
  type CustomCalendar,
  type LeapStep,
} from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { isObject } from '@shared/base/values'
import { quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { htmlToText } from '../../html'
import { jsonImporter, numeric, parseAs } from '../json'
import { CalendarReading, flag, nameOr, orElse, partsOf, whole, type Uncarried } from './calendar-file'
import { eventsSchema, timingOf } from './fantasy-calendar-events'
import { readYears, type SourceDate, type SourceMonth, type Years } from './years'

const time = z.object({ hour: numeric, minute: numeric })
const date = z.object({ year: whole, timespan: whole, day: whole })

const staticSchema = z.object({
  year_data: z.object({
    first_day: orElse(whole, 1),
    overflow: flag,
    global_week: partsOf(nameOr('Weekday')),
    timespans: partsOf(
      z.object({
        name: nameOr('Month'),
        type: z.string(),
        length: whole,
        interval: orElse(whole, 1),
        offset: orElse(whole, 0),
        week: z.array(z.unknown()).nullish(),
      }),
    ),
    leap_days: partsOf(
      z.object({
        name: nameOr('Leap day'),
        timespan: whole,
        intercalary: flag,
        adds_week_day: flag,
        not_numbered: flag,
        day: orElse(whole, 0),
        interval: z.coerce
          .string()
          .max(1000)
          .regex(/^[\d\s,!+]+$/, 'must be a list of numbers'),
        cyclic_interval: flag,
        offset: orElse(whole, 0),
      }),
    ),
  }),
  moons: partsOf(
    z.object({
      name: nameOr('Moon'),
      cycle: numeric.catch(0),
      shift: numeric.catch(0),
      granularity: numeric.catch(8),
      cycle_rounding: z.string().nullish(),
      custom_phase: flag,
      hidden: flag,
    }),
  ),
  clock: z
    .object({ hours: whole.pipe(z.int().min(1)), minutes: whole.pipe(z.int().min(1)) })
    .catch({ hours: 24, minutes: 60 }),
  seasons: z
    .object({
      data: partsOf(
        z.object({
          name: nameOr(''),
          time: z.object({ sunrise: time, sunset: time }),
          timespan: orElse(whole, 0),
          day: orElse(whole, 1),
          transition_length: orElse(numeric, 0),
          duration: orElse(numeric, 0),
        }),
      ),
      locations: orElse(z.array(z.unknown()), []),
      global_settings: z
        .object({
          periodic_seasons: orElse(z.boolean(), true),
          season_offset: orElse(numeric, 0),
          enable_weather: flag,
        })
        .prefault({}),
    })
    .prefault({}),
  eras: partsOf(
    z.object({
      name: nameOr('Era'),
      date,
      settings: z.object({
        starting_era: flag,
        restart: flag,
        ends_year: flag,
        use_custom_format: flag,
        show_as_event: flag,
      }),
    }),
  ),
  cycles: z.object({ data: z.array(z.unknown()) }).catch({ data: [] }),
  settings: z
    .object({
      year_zero_exists: flag,
      hide_moons: flag,
      hide_eras: flag,
      hide_clock: flag,
      allow_view: flag,
      only_backwards: flag,
      only_reveal_today: flag,
    })
    .prefault({}),
})
type StaticData = z.infer<typeof staticSchema>

const fileSchema = z.object({
  static_data: staticSchema,
  dynamic_data: date.extend({ hour: numeric.nullish(), minute: numeric.nullish() }),
  events: eventsSchema,
})

const sourceDate = ({ year, timespan, day }: z.infer<typeof date>): SourceDate => ({
  year,
  month: timespan,
  day,
})

/** In "400,!100,4" the first that fits decides, "!" denies and "+" ignores the offset. A cycle lists its years. */
function leapYears({
  interval,
  offset,
  cyclic_interval,
}: StaticData['year_data']['leap_days'][number]): LeapStep[] {
  return interval
    .split(',')
    .map((term) => {
      const number = Number(term.replace(/\D/g, ''))
      if (cyclic_interval) return { every: offset, from: number, skips: false }
      return { every: Math.max(1, number), from: term.includes('+') ? 0 : offset, skips: term.includes('!') }
    })
    .reverse()
}

function monthsOf(
  { timespans, leap_days }: StaticData['year_data'],
  { note }: CalendarReading,
): SourceMonth[] {
  for (const { name } of leap_days.filter((day) => day.adds_week_day))
    note(`${quoted(name)} is an ordinary leap day here, and adds no weekday to the week.`)
  return timespans.map(({ name, type, length, interval, offset, week }, index) => {
    if (week?.length) note(`${quoted(name)} has a week of its own there. Here it has the usual weekdays.`)
    return {
      name,
      days: length,
      festival: type === 'intercalary',
      years: interval > 1 ? [{ every: interval, from: offset, skips: false }] : undefined,
      leapDays: leap_days
        .filter(({ timespan }) => timespan === index)
        .map((day) => ({
          name: day.name,
          years: leapYears(day),
          count: 1,
          numbered: !day.not_numbered,
          after: day.intercalary ? day.day : undefined,
        })),
    }
  })
}

/** The days that eras have cut from the ends of years before this one. Here those years are whole. */
function daysCut(
  { eras }: StaticData,
  { calendar, dayOf }: Years,
  thisYear: number,
): ReturnType<typeof yearOf>['dates'] {
  return eras.flatMap(({ date, settings }) => {
    if (!settings.ends_year || settings.starting_era || date.year >= thisYear) return []
    const { firstDay, dates } = yearOf(calendar, date.year)
    return dates.slice(dayOf(sourceDate(date)) - firstDay + 1)
  })
}

/**
 * How many days that tool's count falls short by, from the year 1 on, for a leap day in the year 0. It writes a rule
 * as cycles to add and subtract, and counts that day only if the longest of them is added, whatever the year shows.
 */
function lostInYearZero(steps: LeapStep[]): number {
  const weights = new Map<number, number>()
  const add = (cycle: number, weight: number): unknown =>
    weights.set(cycle, (weights.get(cycle) ?? 0) + weight)
  for (const { every, skips } of steps.filter(({ every, from }) => mod(from, every) === 0)) {
    for (const [cycle, weight] of [...weights]) add(commonCycle(cycle, every), -weight)
    if (!skips) add(every, 1)
  }
  const cycles = [...weights].filter(([, weight]) => weight !== 0)
  const [, longest = 0] = maxBy(cycles, ([cycle]) => cycle) ?? []
  return sumBy(cycles, ([, weight]) => weight) - Number(longest > 0)
}

const isAfter = (a: SourceDate, b: SourceDate): boolean =>
  (a.year - b.year || a.month - b.month || a.day - b.day) > 0

/** The eras that its players can see. Ours are given the whole calendar. */
function shownEras(
  { eras, settings }: StaticData,
  today: SourceDate,
  { note }: CalendarReading,
): StaticData['eras'] {
  if (settings.hide_eras && eras.length > 0) {
    note('Its eras are left out. They are hidden from players, who are shown the era in every date here.')
    return []
  }
  if (settings.allow_view && !settings.only_backwards && !settings.only_reveal_today) return eras
  const [coming, begun] = partition(
    eras,
    (era) => !era.settings.starting_era && isAfter(sourceDate(era.date), today),
  )
  for (const { name } of coming)
    note(`The era ${quoted(name)} is left out. It is still to come, and the future is hidden from players.`)
  return begun
}

function erasOf(data: StaticData, today: SourceDate, reading: CalendarReading): CustomCalendar['eras'] {
  const sources = shownEras(data, today, reading).map(({ name, date, settings }) => {
    if (settings.starting_era) return { name, start: -Infinity, countsFromOne: false }
    const countsFromOne = settings.restart || (date.year === 1 && !settings.ends_year)
    if (countsFromOne && !settings.ends_year && (date.timespan > 0 || date.day > 1))
      reading.note(`The era ${quoted(name)} starts with its year, not partway through.`)
    const yearZero = settings.restart && data.settings.year_zero_exists
    return { name, start: date.year + Number(settings.ends_year), countsFromOne, yearZero }
  })
  return reading.eras(sources, today.year)
}

const uncarried = ({
  static_data: { seasons, cycles, eras, settings },
  events,
}: z.infer<typeof fileSchema>): Uncarried => [
  [seasons.global_settings.enable_weather, 'Its weather is left out.'],
  [seasons.locations.length > 0, 'Its locations are left out, with their own daylight and time zones.'],
  [cycles.data.length > 0, 'Its cycles of names, such as a zodiac, are left out.'],
  [
    settings.hide_clock,
    'Its time of day is left out. It is hidden from players, who are shown the clock here.',
  ],
  [
    eras.some((era) => era.settings.ends_year),
    'An era cuts a year short. That year is whole here, so weekdays and moons agree only since the last such year.',
  ],
  [
    eras.some((era) => era.settings.use_custom_format),
    'Its eras’ own ways of writing the year are left out.',
  ],
  [eras.some((era) => era.settings.show_as_event), 'The start of an era is not an event here.'],
  [
    events.some(({ data }) =>
      Object.values(data.overrides.moons).some((moon) => moon.override_phase || moon.hidden),
    ),
    'Some of its events hide a moon or change its phase. Here they leave the moons alone.',
  ],
]

function read(json: unknown): Batch {
  const file = parseAs(fileSchema, json, 'Fantasy Calendar file')
  const { static_data: data, dynamic_data: today } = file
  const reading = new CalendarReading('Fantasy Calendar')
  const { overflow, first_day, global_week } = data.year_data
  const yearZero = data.settings.year_zero_exists
  const firstYear = yearZero ? 0 : 1
  const months = monthsOf(data.year_data, reading)
  const years = readYears(
    {
      months,
      weekdays: global_week,
      weeksRestart: !overflow,
      yearZero,
      firstWeekday: overflow ? first_day - 1 : 0,
      weekYear: firstYear,
    },
    reading.note,
  )
  const cut = daysCut(data, years, today.year)
  const uncounted = [
    ...cut.map(({ weekday }) => ({ days: 1, inWeek: weekday !== null })),
    ...(yearZero && today.year > 0 ? months : []).flatMap(({ festival, years, leapDays }) =>
      (years ? [] : leapDays).map((day) => ({
        days: lostInYearZero(day.years),
        inWeek: !festival && day.after === undefined,
      })),
    ),
  ]
  const slip = overflow ? sumBy(uncounted, ({ days, inWeek }) => (inWeek ? days : 0)) : 0
  const calendar = {
    ...years.calendar,
    firstWeekday: mod(years.calendar.firstWeekday - slip, global_week.length || 1),
  }
  /** Our number for the day from which that tool counts. */
  const dayZero = yearOf(calendar, firstYear).firstDay + sumBy(uncounted, ({ days }) => days)
  const timeOfDay = reading.clock(data.clock.hours, data.clock.minutes)

  const hiddenMoons = data.moons.filter(({ hidden }) => hidden || data.settings.hide_moons)
  const moons = data.moons.map((moon) => {
    const { name, cycle, shift, granularity } = moon
    const [carried] = reading.orLeftOut(`The moon ${quoted(name)}`, () => {
      if (hiddenMoons.includes(moon))
        throw new InputError('It is hidden from players, who are shown every moon here.')
      if (moon.custom_phase) throw new InputError('Its phases follow a list, and not a steady cycle.')
      const lag = { floor: 0.5, ceil: -0.5 }[moon.cycle_rounding ?? ''] ?? 0
      return reading.moon(name, cycle, dayZero + shift + (lag * cycle) / granularity)
    })
    return carried ? { moon: carried, phases: granularity } : null
  })

  const { periodic_seasons, season_offset } = data.seasons.global_settings
  const lit = data.seasons.data.map(({ time, ...season }) => {
    const [sunrise = 0, sunset = 0] = [time.sunrise, time.sunset].map(({ hour, minute }) =>
      timeOfDay(hour, minute),
    )
    return {
      ...season,
      sunrise,
      sunset: Math.max(sunrise, sunset),
      length: season.transition_length + season.duration,
    }
  })
  const thisDay = years.dayOf(sourceDate(today))
  const { firstDay, dates } = yearOf(calendar, today.year)
  const seasons = periodic_seasons
    ? reading.seasonsByLength(calendar, lit, { gone: firstDay - dayZero - season_offset, dates })
    : lit.flatMap((season) =>
        reading.orLeftOut(`The season ${quoted(season.name)}`, () => ({
          ...season,
          start: years.yearly(season.timespan, season.day),
        })),
      )
  reading.noteUsed(uncarried(file))
  const hour = data.settings.hide_clock ? null : today.hour

  return reading.finish(calendar, {
    now: thisDay * DAY + (hour == null ? NOON : timeOfDay(hour, today.minute ?? 0)),
    eras: erasOf(data, sourceDate(today), reading),
    hiddenMoons: hiddenMoons.map(({ name }) => name),
    moons: moons.flatMap((each) => each?.moon ?? []),
    seasons,
    events: file.events.map(({ id, name, description, data }) => ({
      key: id,
      name,
      description: htmlToText(description),
      timing: () => timingOf(data, years, moons),
    })),
  })
}

export const fantasyCalendarImporter = jsonImporter({
  hints: { Calendars: 'Fantasy Calendar' },
  recognises: (json) => isObject(json) && isObject(json.static_data),
  read,
})
