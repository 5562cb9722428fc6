import { z } from 'zod'
import {
  calendarSchema,
  DAY,
  HOUR,
  mod,
  mostDays,
  NOON,
  yearlyDay,
  type CustomCalendar,
  type Moon,
  type yearOf,
} from '@shared/world/calendar'
import type { CalendarEvent } from '@shared/campaign'
import { fittedName } from '@shared/base/secrets/cuts'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { cleanLine, quoted } from '../../../clean-text'
import { attempt, emptyBatch, notice, type Batch, type Problem } from '../../batch'
import { numeric, parseAs } from '../json'
import type { Timing } from './timing'
import { idMaker } from './years'

/** What a calendar's file holds. Its times are counted from the start of its year 1. */
export interface CalendarFile {
  calendar: CustomCalendar
  /** Missing from a file that gives no date. Some give a day, but no time. */
  now?: { day: number; timeOfDay?: number }
  /** The names of the moons that were left out to keep them from players. */
  hiddenMoons?: string[]
  events: Pick<CalendarEvent, 'id' | 'name' | 'description' | 'when' | 'duration'>[]
}

export interface SourceEvent {
  /** What the file knows it by, if not its name. */
  key?: string | number | null
  name: string
  description: string
  /** Whether the other tool keeps it from players. */
  isHidden?: boolean
  /** Throws, saying why, if it cannot be carried. */
  timing(): Timing
}

type Season = CustomCalendar['seasons'][number]

interface SourceEra {
  name: string
  start: number
  /** Whether its first year is the year 1, as that of every era here is. */
  countsFromOne: boolean
  /** Whether it counts from 0 instead. */
  yearZero?: boolean
}

interface SourceCalendar
  extends Pick<CustomCalendar, 'eras' | 'moons' | 'seasons'>, Pick<CalendarFile, 'now' | 'hiddenMoons'> {
  events: SourceEvent[]
}

/** Settings that have no like here: whether a file uses each, and what its report then says. */
export type Uncarried = [isUsed: boolean, message: string][]

/** A field that a file may leave out. */
type Optional<T> = z.ZodPipe<z.ZodOptional<z.ZodType>, z.ZodType<T>>

export const whole = numeric.pipe(z.int())
export const orElse = <T>(schema: z.ZodType<T>, otherwise: T): Optional<T> =>
  z
    .unknown()
    .optional()
    .pipe(schema.nullish().transform((value) => value ?? otherwise) as z.ZodType<T>)
export const flag = orElse(z.coerce.boolean(), false)
export const partsOf = <T>(part: z.ZodType<T>, most = 2 * LIMITS.calendarParts): Optional<T[]> =>
  orElse(z.array(part).max(most, `has more than ${formatNumber(most)} entries`), [])
export const nameOr = (blank: string): Optional<string> =>
  orElse(
    z.coerce.string().transform((name) => fittedName(cleanLine(name)) || blank),
    blank,
  )

/** A month or a run of festival days, as Fantasy Calendar and Calendarium both write it. */
export const monthSchema = z.object({
  name: nameOr('Month'),
  type: z.string(),
  length: whole,
  interval: orElse(whole, 1),
  offset: orElse(whole, 0),
  week: z.array(z.unknown()).nullish(),
})

export const PLAIN_DAYLIGHT = { sunrise: 6 * HOUR, sunset: 18 * HOUR }

/** Gathers the notes on a file, and makes its batch. */
export class CalendarReading {
  readonly #problems: Problem[] = []
  readonly #moonId = idMaker('moon')

  constructor(private readonly format: string) {}

  readonly note = (message: string): void => void this.#problems.push(notice(message))

  noteUsed(settings: Uncarried): void {
    for (const [isUsed, message] of settings) if (isUsed) this.note(message)
  }

  /** What some work gives, in a list. If it cannot be done the list is empty, and the report says why. */
  orLeftOut<T>(subject: string, work: () => T): T[] {
    const errors: Problem[] = []
    const result = attempt(errors, null, work)
    for (const { message } of errors) this.note(`${subject} is left out. ${message}`)
    return result === undefined ? [] : [result]
  }

  /** Turns the file's hours and minutes into ours, at the same point of the day. */
  clock(hours: number, minutes: number): (hour: number, minute?: number) => number {
    if (hours !== 24 || minutes !== HOUR)
      this.note(
        `Its day of ${hours} hours of ${minutes} minutes becomes one of 24 hours, with times in proportion.`,
      )
    return (hour, minute = 0) =>
      Math.min(DAY, Math.floor(((hour * minutes + minute) * DAY) / (hours * minutes)))
  }

  /** A moon that is new at noon on a day, which need not be a whole one. */
  moon(name: string, days: number, newDay: number): Moon {
    if (!(days >= 1 && days <= 100_000)) throw new InputError('Its cycle must last from 1 to 100,000 days.')
    return { id: this.#moonId(name), name, days, newMoon: Math.round(newDay * DAY + NOON) }
  }

  /** The eras that can be carried. One here lasts until the next, so none may run on through one that is left out. */
  eras(sources: SourceEra[], thisYear: number): CustomCalendar['eras'] {
    const uncarried = sources.filter(({ start, countsFromOne }) => !countsFromOne && start <= thisYear)
    return sources.flatMap(({ name, start, countsFromOne, yearZero = false }) =>
      this.orLeftOut(`The era ${quoted(name)}`, () => {
        if (!countsFromOne) throw new InputError('An era here always numbers its years afresh.')
        const later = uncarried.find((era) => era.start > start)
        if (later) throw new InputError(`Its name would run on through ${quoted(later.name)}.`)
        return { name, start, yearZero }
      }),
    )
  }

  /**
   * Seasons that follow each other by length, tied to this year's `dates`, which begin `gone` days into them.
   * `hasBegun` is the other tool's test of whether a day so far into their cycle has reached a season's start.
   */
  seasonsByLength(
    calendar: CustomCalendar,
    seasons: (Omit<Season, 'start'> & { length: number })[],
    { gone, dates }: { gone: number; dates: ReturnType<typeof yearOf>['dates'] },
    hasBegun: (days: number, start: number) => boolean,
  ): Season[] {
    if (seasons.length > 0)
      this.note('Its seasons go by length, and will keep the dates that they have this year.')
    let cycle = 0
    const ends = seasons.map(({ length }) => (cycle += length))
    const seasonOn = (day: number): number =>
      ends.filter((end) => hasBegun(mod(gone + day, cycle), end)).length % seasons.length
    const held = dates.map((_, day) => seasonOn(day))
    return seasons.flatMap(({ name, sunrise, sunset }, index) => {
      const start = held.findIndex((each, day) => each === index && seasonOn(day - 1) !== index)
      const date = dates[start < 0 ? held.indexOf(index) : start]
      if (!date) this.note(`The season ${quoted(name)} is left out. It does not come this year.`)
      return date ? { name, sunrise, sunset, start: yearlyDay(calendar, date) } : []
    })
  }

  finish(
    years: CustomCalendar,
    { now, hiddenMoons, events: sources, seasons, ...parts }: SourceCalendar,
  ): Batch {
    const idFor = idMaker(this.format)
    const equinoxes: CustomCalendar['equinoxes'] = []
    const events = sources.flatMap(({ key, name, description, isHidden, timing }) => {
      const [id, subject] = [idFor(String(key ?? name)), `The event ${quoted(name)}`]
      return this.orLeftOut(subject, timing).map(({ when, duration, difference }) => {
        if (difference) this.note(`${subject} ${difference}`)
        if (when.kind === 'yearly' && /\bequinox\b/i.test(name)) {
          if (isHidden)
            this.note(`${subject} sets no equinox. It is hidden from players, who are shown those.`)
          else equinoxes.push(when.on)
        }
        return { id, name, description, when, duration }
      })
    })
    const longestFestival = Math.max(
      Number(years.festivals.length > 0),
      ...years.months.filter(({ festival }) => festival).map(mostDays),
    )
    this.noteUsed([
      [
        new Set(seasons.map(({ sunrise, sunset }) => `${sunrise}/${sunset}`)).size > 1,
        'Sunrise and sunset change as each season starts, and not a little every day.',
      ],
      [
        events.some(({ when }) => when.kind === 'monthly' && when.day <= longestFestival),
        'Events that come every month skip the festivals here.',
      ],
      [
        events.some(({ when }) => when.kind === 'moon'),
        'Events that go by a moon start once in each cycle here, however long the phase lasts.',
      ],
    ])
    const allYear = {
      name: '',
      start: yearlyDay(years, { month: 1, day: 1, festival: 0 }),
      ...PLAIN_DAYLIGHT,
    }
    const all = { ...years, ...parts, equinoxes, seasons: seasons.length > 0 ? seasons : [allYear] }
    const calendar = parseAs(calendarSchema, all, 'calendar') as CustomCalendar
    return {
      ...emptyBatch(this.format, 'entry'),
      problems: this.#problems,
      calendar: { calendar, now, hiddenMoons, events },
    }
  }
}
