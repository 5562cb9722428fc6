import { z } from 'zod'
import { calendarSchema } from './calendar'
import { calendarSource } from './calendar-source'
import { defineTable, field } from '../descriptor'
import { publicName } from './described'
import { flag, jsonFields, minutes } from './fields'
import { generatorSchema } from './generator'
import { sceneSchema } from './play'
import { pageChoice } from './vault-file'
import { veilBase } from './veil'

const FIRST_NOON = 12 * 60

/** The one record that describes the campaign itself. */
export const settingsTable = defineTable({
  noun: 'campaign',
  fields: {
    id: z.literal('settings').default('settings'),
    name: publicName,
    /** The rule systems that the window offers. The default is part of the stored format. */
    systems: field(z.array(z.string()).default(['veil', 'mythras']), { players: true }),
    clock: field(minutes.default(FIRST_NOON), { players: true }),
    calendar: field(calendarSchema.prefault({ kind: 'custom' }), { players: true }),
    calendarSource: calendarSource.optional(),
    /** The Veil where no location, zone or map says otherwise. */
    base: veilBase.default('wilderness'),
    /** House tables that the GM changed, by table id. */
    house: field(z.record(z.string(), z.array(jsonFields)).default({}), { players: true }),
    /** Steps of plots happen as they come due, without stopping the clock. */
    letStepsHappen: flag,
    /** Fixes what the spirits roll while the clock passes. The default is part of the stored format. */
    seed: z.string().max(100).default('veil'),
    /** Kept from one import of a vault for the next. */
    pageChoices: z.array(pageChoice).default([]),
    generator: generatorSchema.prefault({}),
    scene: sceneSchema.prefault({}),
  },
})
export type Settings = z.infer<typeof settingsTable.schema>
