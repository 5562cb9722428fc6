import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { DAY, HOUR } from '@shared/base/time'
import { flag, name } from './fields'

export const ROLLERS = ['everyone', 'mortals', 'spirits'] as const

/** A point is 1 on the dice, or 5% in a percentile roll. More always helps whoever rolls. */
const modifier = z.object({
  name,
  amount: z.int().min(-20).max(20),
  to: z.enum(ROLLERS).default('everyone'),
})
export type Modifier = z.infer<typeof modifier>

const span = z
  .int()
  .min(0)
  .max(LIMITS.rateDays * DAY, `is longer than ${LIMITS.rateDays} days`)

/** So many minutes `here` are so many `outside`, on the campaign's clock. Two whole numbers keep a third exact. */
const rate = z.object({ here: span.min(1).default(HOUR), outside: span.default(HOUR) })
export type Rate = z.infer<typeof rate>

/** How a realm differs from the material world. Its own Veil is its map's `base`. */
export const lawsSchema = z.object({
  /** Night, the sky and events held everywhere do not shift its Veil. */
  skyless: flag,
  /** Levels by source of mana, wherever no zone sets one. */
  mana: z.record(z.string(), z.int().min(0).max(4)).default({}),
  modifiers: z.array(modifier).max(LIMITS.modifiers).default([]),
  time: rate.prefault({}),
})
export type Laws = z.infer<typeof lawsSchema>
