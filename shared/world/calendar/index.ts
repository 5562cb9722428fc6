export { carrier, carryDate, usualKeep, type Keep } from './carry'
export * from './conditions'
export * from './dates'
export * from './edit'
export * from './events'
export * from './format'
export {
  compareDays,
  dateOfDay,
  layoutOf,
  mostDays,
  numberOfDay,
  weekdayIdOf,
  weekdaysBefore,
  yearOf,
} from './layout'
export { leapRuleOf, leapsBefore } from './leap-years'
export { parseDuration } from './lengths'
export { moonOn, moonsAt, moonsOf, type MoonState } from './moons'
export * from './numbered'
export * from './parse'
export * from './periods'
export { renamed, type CalendarChange } from './review'
export * from './working-calendar'
export * from '@shared/campaign/records/calendar'
export { CALENDAR_SHAPES } from './shapes'
export * from './sky'
export { weekDateOf } from './weeks'
export * from '@shared/base/time'
export { yearlyDay } from './yearly-days'
