import { clamp } from 'es-toolkit'
import { LIMITS } from '@shared/base/limits'
import { byValue } from '@shared/base/memo'
import { DAY, HOUR } from '@shared/base/time'

/** Minutes from 0001-01-01 to 1970-01-01. */
const UNIX_EPOCH = 719_162 * DAY
const MILLISECONDS = 60_000

/** `utc` is in minutes since 0001-01-01 00:00 UTC. */
export const toInstant = (utc: number): Date => new Date((utc - UNIX_EPOCH) * MILLISECONDS)
export const fromInstant = (instant: Date): number => instant.getTime() / MILLISECONDS + UNIX_EPOCH

interface Offsets {
  before: number
  after: number
  /** The first minute with the offset `after`. */
  change: number
}

const offsetsOf = byValue(8, (timeZone: string) => {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  function lookUp(utc: number): number {
    const instant = toInstant(clamp(utc, -LIMITS.minutes, LIMITS.minutes))
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? []
    const size = Math.round(Number(hours) * HOUR + Number(minutes) + Number(seconds) / 60)
    return sign === '+' ? size : 0 - size
  }
  return byValue(4000, (utcDay: number): Offsets => {
    let [early, change] = [utcDay * DAY, (utcDay + 1) * DAY]
    const [before, after] = [lookUp(early), lookUp(change)]
    while (before !== after && change - early > 1) {
      const middle = Math.floor((early + change) / 2)
      if (lookUp(middle) === before) early = middle
      else change = middle
    }
    return { before, after, change }
  })
})

/** Minutes by which the zone's clocks are ahead of UTC. */
export function utcOffset(timeZone: string, utc: number): number {
  const { before, after, change } = offsetsOf(timeZone)(Math.floor(utc / DAY))
  return utc < change ? before : after
}

/** The minute within a day either side of `utc` at which the clocks go forward or back, if they do. */
export const clockChangeNear = (timeZone: string, utc: number): number | undefined =>
  [-1, 0, 1]
    .map((days) => offsetsOf(timeZone)(Math.floor(utc / DAY) + days))
    .find(({ before, after }) => before !== after)?.change
