/** Campaign time: whole minutes since the calendar's epoch. */
export type Minutes = number

export const HOUR = 60
export const DAY = 24 * HOUR
export const NOON = 12 * HOUR

/** The time from `start` up to, not including, `end`. */
export interface Span {
  start: Minutes
  end: Minutes
}

export const covers = ({ start, end }: Span, time: Minutes): boolean => start <= time && time < end

/** The remainder that is never negative, so that cycles carry on before the epoch. */
export const mod = (value: number, cycle: number): number => value - Math.floor(value / cycle) * cycle
