import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { numeric } from '../json'
import { flag, monthSchema, nameOr, orElse, partsOf, whole } from './calendar-file'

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

export const fileSchema = z.object({
  static: z.object({
    firstWeekDay: orElse(whole, 0),
    offset: orElse(whole, 0),
    overflow: flag,
    useCustomYears: flag,
    dayDisplayCallback: flag,
    weekdays: partsOf(z.object({ name: nameOr('Weekday') })),
    months: partsOf(monthSchema),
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

export type CalendariumFile = z.infer<typeof fileSchema>
export type StaticData = CalendariumFile['static']
