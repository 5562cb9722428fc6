import { partition, sumBy } from 'es-toolkit'
import { mod, yearOf, type CustomCalendar } from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import { isObject } from '@shared/base/values'
import { quoted } from '../../../clean-text'
import type { Batch } from '../../batch'
import { htmlToText } from '../../html'
import { jsonImporter, parseAs } from '../json'
import { CalendarReading, type Uncarried } from './calendar-file'
import { daysCut, leapYears, lostInYearZero } from './fantasy-calendar-counting'
import { isHidden, timingOf } from './fantasy-calendar-events'
import { fileSchema, sourceDate, type FantasyFile, type StaticData } from './fantasy-calendar-schema'
import { readYears, type SourceDate, type SourceMonth } from './years'

/** The days that Fantasy Calendar gives a season to turn in, if the file gives none. */
const USUAL_TRANSITION = 90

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

const uncarried = ({ static_data: { seasons, cycles, eras, settings }, events }: FantasyFile): Uncarried => [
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
      length: (season.transition_length || USUAL_TRANSITION) + season.duration,
    }
  })
  const thisDay = years.dayOf(sourceDate(today))
  const { firstDay, dates } = yearOf(calendar, today.year)
  const seasons = periodic_seasons
    ? reading.seasonsByLength(
        calendar,
        lit,
        { gone: firstDay - dayZero - season_offset, dates },
        (days, start) => Math.round(days) >= start,
      )
    : lit.flatMap((season) =>
        reading.orLeftOut(`The season ${quoted(season.name)}`, () => ({
          ...season,
          start: years.yearly(season.timespan, season.day),
        })),
      )
  reading.noteUsed(uncarried(file))
  const hour = data.settings.hide_clock ? null : today.hour

  return reading.finish(calendar, {
    now: { day: thisDay, timeOfDay: hour == null ? undefined : timeOfDay(hour, today.minute ?? 0) },
    eras: erasOf(data, sourceDate(today), reading),
    hiddenMoons: hiddenMoons.map(({ name }) => name),
    moons: moons.flatMap((each) => each?.moon ?? []),
    seasons,
    events: file.events.map((event) => ({
      key: event.id,
      name: event.name,
      description: htmlToText(event.description),
      isHidden: isHidden(event, file),
      timing: () => timingOf(event.data, years, moons),
    })),
  })
}

export const fantasyCalendarImporter = jsonImporter({
  hints: { Calendars: 'Fantasy Calendar' },
  recognises: (json) => isObject(json) && isObject(json.static_data),
  read,
})
