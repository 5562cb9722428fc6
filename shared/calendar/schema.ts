import { z } from 'zod'

export const calendarSchema = z.object({ kind: z.literal('custom').default('custom') })
export type Calendar = z.infer<typeof calendarSchema>

/** When a zone, a location's own Veil or a crossing applies. */
export const conditionSchema = z.discriminatedUnion('kind', [z.object({ kind: z.literal('night') })])
export type Condition = z.infer<typeof conditionSchema>
