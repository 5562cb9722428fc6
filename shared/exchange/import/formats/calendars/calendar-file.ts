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
  type Recurrence,
  type yearOf,
} from '@shared/world/calendar'
import type { CalendarEvent, Minutes } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { cleanLine, quoted } from '../../../clean-text'
import { attempt, emptyBatch, notice, type Batch, type Problem } from '../../batch'
import { numeric, parseAs } from '../json'
import { idMaker } from './years'

/** What a calendar's file holds. Its times are counted from the start of its year 1. */
export interface CalendarFile {
  calendar: CustomCalendar
  /** Missing from a file that gives no date. */
  now?: Minutes
  /** The names of the moons that were left out to keep them from players. */
  hiddenMoons?: string[]
  events: Pick<CalendarEvent, 'id' | 'name' | 'description' | 'when' | 'duration'>[]
}

export interface Timing {
  when: Recurrence
  duration: number
}

interface SourceEvent {
  /** What the file knows it by, if not its name. */
  key?: string | number | null
  name: string
  description: string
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
    z.coerce.string().transform((name) => cleanLine(name).slice(0, LIMITS.nameLength) || blank),
    blank,
  )

export const PLAIN_DAYLIGHT = { sunrise: 6 * HOUR, sunset: 18 * HOUR }

export const unsupportedRepeat = (): InputError =>
  new InputError('It repeats in a way that events here cannot.')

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

  /** Seasons that follow each other by length, tied to this year's `dates`, which begin `gone` days into them. */
  seasonsByLength(
    calendar: CustomCalendar,
    seasons: (Omit<Season, 'start'> & { length: number })[],
    { gone, dates }: { gone: number; dates: ReturnType<typeof yearOf>['dates'] },
  ): Season[] {
    const cycle = seasons.reduce((days, { length }) => days + length, 0)
    if (seasons.length > 0)
      this.note('Its seasons go by length, and will keep the dates that they have this year.')
    let start = -gone
    return seasons.flatMap(({ length, ...season }) => {
      const date = dates[Math.floor(mod(start, cycle))]
      start += length
      if (!date) this.note(`The season ${quoted(season.name)} is left out. It does not start this year.`)
      return date ? { ...season, start: yearlyDay(calendar, date) } : []
    })
  }

  finish(
    years: CustomCalendar,
    { now, hiddenMoons, events: sources, seasons, ...parts }: SourceCalendar,
  ): Batch {
    const idFor = idMaker(this.format)
    const events = sources.flatMap(({ key, name, description, timing }) => {
      const id = idFor(String(key ?? name))
      return this.orLeftOut(`The event ${quoted(name)}`, () => ({ id, name, description, ...timing() }))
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
    const equinoxes = events.flatMap(({ name, when }) =>
      when.kind === 'yearly' && /\bequinox\b/i.test(name) ? when.on : [],
    )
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
