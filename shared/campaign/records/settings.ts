import { z } from 'zod'
import { calendarSchema } from './calendar'
import { jsonFields, minutes, name } from './fields'
import { sceneSchema } from './play'
import { veilBase } from './veil'

const FIRST_NOON = 12 * 60

/** The one record that describes the campaign itself. */
export const settingsSchema = z.object({
  id: z.literal('settings').default('settings'),
  name,
  /** The rule systems that the window offers. The default is part of the stored format. */
  systems: z.array(z.string()).default(['veil', 'mythras']),
  clock: minutes.default(FIRST_NOON),
  calendar: calendarSchema.prefault({ kind: 'custom' }),
  /** The Veil where no location, zone or map says otherwise. */
  base: veilBase.default('wilderness'),
  /** House tables that the GM changed, by table id. */
  house: z.record(z.string(), z.array(jsonFields)).default({}),
  scene: sceneSchema.prefault({}),
})
export type Settings = z.infer<typeof settingsSchema>
