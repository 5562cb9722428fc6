import { DAY, isOrdinaryMonth, type CustomCalendar, type Recurrence } from '@shared/world/calendar'
import { InputError } from '@shared/base/errors'
import type { Years } from './years'

/** When one of a file's events falls here. */
export interface Timing {
  when: Recurrence
  duration: number
  /** How its days differ from those in the other tool, to follow its name in the report. */
  difference?: string
}

export const unsupportedRepeat = (): InputError =>
  new InputError('It repeats in a way that events here cannot.')

/** Some days of one month in every year, which stop at that month's end. */
export function yearlyDays({ yearly, lengthsOf }: Years, month: number, from: number, to: number): Timing {
  if (to < from) throw unsupportedRepeat()
  const [fewest, most] = lengthsOf(month)
  const last = Math.min(to, Math.max(from, fewest))
  return {
    when: { kind: 'yearly', on: yearly(month, from), at: 0 },
    duration: (last - from + 1) * DAY,
    difference: last < Math.min(to, most) ? 'does not last longer in leap years here.' : undefined,
  }
}

/** Says so if days that keep within every month there run past the end of some here. */
export const overrun = ({ months }: CustomCalendar, from: number, to: number): string | undefined =>
  months.some((month) => isOrdinaryMonth(month) && from <= month.days && month.days < to)
    ? 'runs on past the end of the shorter months here.'
    : undefined
