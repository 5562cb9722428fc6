import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { numeric } from '../json'
import { flag, monthSchema, nameOr, orElse, partsOf, whole } from './calendar-file'
import type { SourceDate } from './years'

const time = z.object({ hour: numeric, minute: numeric })
const date = z.object({ year: whole, timespan: whole, day: whole })

const staticSchema = z.object({
  year_data: z.object({
    first_day: orElse(whole, 1),
    overflow: flag,
    global_week: partsOf(nameOr('Weekday')),
    timespans: partsOf(monthSchema),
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
      hide_events: flag,
      hide_clock: flag,
      allow_view: flag,
      only_backwards: flag,
      only_reveal_today: flag,
    })
    .prefault({}),
})
export type StaticData = z.infer<typeof staticSchema>

const eventsSchema = partsOf(
  z.object({
    id: z.union([z.number(), z.string()]).nullish(),
    name: nameOr('Event'),
    description: orElse(z.string(), ''),
    event_category_id: z.coerce.string().nullish(),
    settings: z.object({ hide: flag, hide_full: flag }).nullish().catch(null),
    data: z.object({
      has_duration: z.unknown().optional(),
      duration: whole.catch(1),
      limited_repeat: z.unknown().optional(),
      /** What it does to each moon while it lasts. */
      overrides: z
        .object({ moons: z.record(z.string(), z.object({ override_phase: flag, hidden: flag })) })
        .catch({ moons: {} }),
      date: z.array(whole).catch([]),
      conditions: z.array(z.unknown()).catch([]),
    }),
  }),
  LIMITS.importRows,
)

export const fileSchema = z.object({
  static_data: staticSchema,
  dynamic_data: date.extend({ hour: numeric.nullish(), minute: numeric.nullish() }),
  events: eventsSchema,
  categories: z
    .array(
      z
        .object({ id: z.coerce.string(), name: z.string(), category_settings: z.object({ hide: flag }) })
        .nullable()
        .catch(null),
    )
    .catch([]),
})
export type FantasyFile = z.infer<typeof fileSchema>

export const sourceDate = ({ year, timespan, day }: z.infer<typeof date>): SourceDate => ({
  year,
  month: timespan,
  day,
})
