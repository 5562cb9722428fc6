import { formatTimeAgo } from '@vueuse/core'

const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** A time by the computer's clock: "14 Mar 2026, 21:05". */
export const formatMoment = (time: number): string => moment.format(time)

/** "2 minutes ago", or the date itself once the clock has been set back past it. */
export const formatAge = (time: number, now = Date.now()): string =>
  time > now + 60_000 ? formatMoment(time) : formatTimeAgo(new Date(time), {}, now)
