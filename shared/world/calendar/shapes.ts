import { range } from 'es-toolkit'
import { HOUR } from '@shared/base/time'
import { calendarSchema, DEFAULT_CALENDAR, type CustomCalendar } from '@shared/campaign/records/calendar'

/** "Month 1", "Month 2" and so on, for the GM to rename. */
const numbered = (noun: string, count: number, fields: (number: number) => object = () => ({})): object[] =>
  range(1, count + 1).map((number) => ({
    id: `${noun} ${number}`,
    name: `${noun} ${number}`,
    ...fields(number),
  }))

const shape = (firstMonth: string, moonDays: number, fields: object): CustomCalendar =>
  calendarSchema.parse({
    kind: 'custom',
    weekdays: numbered('Day', 7),
    moons: [{ id: 'moon', name: 'Moon', days: moonDays }],
    seasons: [{ start: { monthId: firstMonth, day: 1 }, sunrise: 6 * HOUR, sunset: 18 * HOUR }],
    equinoxes: ['Month 3', 'Month 9'].map((monthId) => ({ monthId, day: 21 })),
    ...fields,
  }) as CustomCalendar

/** Seven years in each nineteen keep twelve lunar months in step with the sun. */
const LUNAR_LEAP = { every: 19, from: 0, others: [3, 6, 8, 11, 14, 17].map((from) => ({ every: 19, from })) }

/** Calendars to start from. In each, the campaign minute 0 begins the year 1. */
export const CALENDAR_SHAPES: { label: string; make(): CustomCalendar }[] = [
  { label: 'Twelve months of 30 days', make: () => DEFAULT_CALENDAR },
  {
    label: 'Five seasons of eight named weeks, and a festival of two',
    make: () =>
      shape('Season 1', 7, {
        months: [
          ...numbered('Season', 5, () => ({ days: 56 })),
          { id: 'Festival', name: 'Festival', days: 14 },
        ],
        weeksRestart: true,
        weeks: [...numbered('Week', 8), ...numbered('Holy week', 2, () => ({ monthId: 'Festival' }))],
        equinoxes: [
          { monthId: 'Season 1', day: 1 },
          { monthId: 'Season 3', day: 36 },
        ],
      }),
  },
  {
    label: 'Ten-day weeks, and five festival days to end the year',
    make: () =>
      shape('Month 1', 29.5, {
        months: [
          ...numbered('Month', 12, () => ({ days: 30 })),
          { id: 'Year end', name: 'Festival', days: 5, festival: true, leap: { every: 4 } },
        ],
        weekdays: numbered('Day', 10),
        weeksRestart: true,
      }),
  },
  {
    label: 'Thirteen months of one moon each',
    make: () =>
      shape('Month 1', 28, {
        months: numbered('Month', 13, () => ({ days: 28 })),
        equinoxes: [
          { monthId: 'Month 3', day: 21 },
          { monthId: 'Month 10', day: 7 },
        ],
      }),
  },
  {
    label: 'Lunar months, with a leap month in seven years of nineteen',
    // The cycle has 235 months, of 6,936 days in all.
    make: () =>
      shape('Month 1', 29.514894, {
        months: [
          ...numbered('Month', 12, (number) => ({ days: 29 + (number % 2) })),
          { id: 'Leap month', name: 'Leap month', days: 0, leap: LUNAR_LEAP, leapDays: 30 },
        ],
      }),
  },
]
