import { z } from 'zod'
import { HOUR, type Span } from '@shared/world/calendar'
import { ACTIVITIES, ATTITUDES, type Activity, type Spirit, type VeilBase } from '@shared/campaign'
import {
  field,
  headingField,
  houseNumbers,
  houseSwitches,
  houseTable,
  type HouseTable,
  type Rules,
} from '@shared/rules'

const dc = z.int().min(0).max(99)

const activityTable = houseTable({
  id: 'veil.activities',
  title: 'Veil DC by human activity',
  about: 'The base DC of a place, and how many people make an imported settlement count as it.',
  heading: 'activity',
  columns: {
    activity: field.choice('Activity', z.enum(ACTIVITIES)),
    dc: field.number('DC', dc),
    people: field.number('People, at least', z.number().min(0)),
  },
  defaults: [
    { activity: 'wilderness', dc: 10, people: 0 },
    { activity: 'frontier', dc: 12, people: 1 },
    { activity: 'village', dc: 15, people: 20 },
    { activity: 'town', dc: 18, people: 1000 },
    { activity: 'city', dc: 20, people: 10_000 },
    { activity: 'metropolis', dc: 25, people: 100_000 },
  ],
})

const TIME_SHIFTS = {
  night: { label: 'Night', value: -1 },
  dark: { label: 'Dark place', value: -1 },
  witchingHour: { label: 'Witching Hour', value: -2 },
  equinox: { label: 'Equinox', value: -2 },
  goodFriday: { label: 'Good Friday', value: -2 },
  lunarEclipse: { label: 'Lunar eclipse', value: -2 },
  solarEclipse: { label: 'Solar eclipse', value: -4 },
  limit: { label: 'Limit on all of them together, either way', value: 4 },
}
type TimeShift = keyof typeof TIME_SHIFTS

const timeTable = houseTable({
  id: 'veil.time',
  title: 'Shifts of time',
  about: 'What the hour and the sky add to the DC.',
  heading: 'label',
  columns: { label: headingField('Cause'), value: field.number('Shift', z.int().min(-99).max(99)) },
  row: (row) => row.extend({ key: z.string() }),
  defaults: Object.entries(TIME_SHIFTS).map(([key, shift]) => ({ key, ...shift })),
})

const hoursTable = houseNumbers({
  id: 'veil.hours',
  title: 'The Witching Hour',
  about: 'The article names it, and does not say when it falls.',
  values: { witchingHour: ['The hour at which it starts, from 0 to 23', 3, 23] },
})

const gloomTable = houseSwitches({
  id: 'veil.gloom',
  title: 'Night and darkness together',
  about: 'With this off, night, a dark place and the Witching Hour add up.',
  values: { strongestOnly: ['Only the strongest of the three counts', true] },
})

/** The Witching Hour, in minutes since midnight. */
export function witchingHour(rules: Rules): Span {
  const start = hoursTable.get(rules, 'witchingHour') * HOUR
  return { start, end: start + HOUR }
}

export const gloomAddsUp = (rules: Rules): boolean => !gloomTable.get(rules, 'strongestOnly')

const groundTable = houseSwitches({
  id: 'veil.ground',
  title: 'Holy ground',
  about: 'The article tells of a church that kept a ghost out, and gives no rule for it.',
  values: { bars: ['Holy ground bars every spirit that is not exempt', true] },
})

export const mayActOnHolyGround = ({ holyExempt }: Spirit, rules: Rules): boolean =>
  holyExempt || !groundTable.get(rules, 'bars')

const CLARITIES = ['clear', 'hazy', 'stained glass'] as const
export type Clarity = (typeof CLARITIES)[number]

const clarityTable = houseTable({
  id: 'veil.clarity',
  title: 'Clarity from the spirit side',
  about: 'How well a spirit sees the material world, by the DC where it looks.',
  heading: 'clarity',
  columns: { clarity: field.choice('View', z.enum(CLARITIES)), from: field.number('From DC', dc) },
  defaults: [
    { clarity: 'clear', from: 0 },
    { clarity: 'hazy', from: 11 },
    { clarity: 'stained glass', from: 20 },
  ],
})

export const margins = houseNumbers({
  id: 'veil.margins',
  title: 'Manifesting, by margin',
  about: 'How far a Veil Check must beat the DC for each level. Any lesser success is a Presence.',
  values: { apparition: ['Apparition', 5], manifestation: ['Manifestation', 10] },
})

const stirringTable = houseNumbers({
  id: 'veil.stirring',
  title: 'Stirring, by attitude',
  about:
    'On how many days in 100 a free spirit tries the Veil where it is found as the clock passes. At 0, it never does.',
  values: {
    friendly: ['Friendly', 5, 100],
    neutral: ['Neutral', 3, 100],
    hostile: ['Hostile', 10, 100],
    other: ['Any other word, or none', 5, 100],
  },
})

/** The chance, from 0 to 1, that a spirit stirs on any one day. */
export function chanceToStir({ attitude }: Spirit, rules: Rules): number {
  const word = attitude.trim().toLowerCase()
  return stirringTable.get(rules, ATTITUDES.find((each) => each === word) ?? 'other') / 100
}

export const VEIL_HOUSE_TABLES: HouseTable[] = [
  activityTable,
  timeTable,
  hoursTable,
  gloomTable,
  clarityTable,
  groundTable,
  margins,
  stirringTable,
]

export function baseDc(base: VeilBase, rules: Rules): number {
  if (typeof base === 'number') return base
  const isIt = ({ activity }: { activity: Activity }): boolean => activity === base
  return (activityTable.rows(rules).find(isIt) ?? activityTable.defaults.find(isIt))?.dc ?? 0
}

/** The activity of a settlement with this many people. */
export const activityOfPopulation = (people: number, rules: Rules): Activity =>
  activityTable.rows(rules).findLast((row) => people >= row.people)?.activity ?? 'wilderness'

export const timeShift = (key: TimeShift, rules: Rules): { label: string; value: number } => ({
  label: TIME_SHIFTS[key].label,
  value: (timeTable.rows(rules).find((row) => row.key === key) ?? TIME_SHIFTS[key]).value,
})

export const clarityOf = (dc: number, rules: Rules): Clarity =>
  clarityTable.rows(rules).findLast(({ from }) => dc >= from)?.clarity ?? 'clear'
