import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { numeric } from '../json'
import { flag, nameOr, orElse, partsOf, whole } from './calendar-file'

const count = orElse(whole, 0)
const units = whole.pipe(z.int().min(1))
/** The file counts days from 0. */
const dayIndex = count.transform((index) => index + 1)
const date = z.object({ year: whole, month: count, day: dayIndex })
const moment = date.extend({ hour: count, minute: count })

export const calendarSchema = z.object({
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
export type SourceCalendar = z.infer<typeof calendarSchema>

const noteData = z.object({ startDate: moment, endDate: moment, allDay: flag, repeats: count })
/** Each user's right to a note, from 0 for none to 3 for its owner, and the `default` for other users. */
const rights = z.record(z.string(), whole).nullish().catch(null)
export const notesSchema = partsOf(
  z.object({
    _id: z.string().nullish(),
    name: nameOr('Note'),
    content: z.string().nullish(),
    pages: z.array(z.object({ text: z.object({ content: z.string().nullish() }).nullish() })).catch([]),
    ownership: rights,
    /** What older files call its ownership. */
    permission: rights,
    flags: z
      .object({ 'foundryvtt-simple-calendar': z.object({ noteData }) })
      .nullish()
      .catch(null),
  }),
  LIMITS.importRows,
)
export type Note = z.infer<typeof notesSchema>[number]
export type NoteData = z.infer<typeof noteData>
