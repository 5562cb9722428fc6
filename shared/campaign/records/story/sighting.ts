import { z } from 'zod'
import { defineTable, idOf, optionalIdOf } from '../../descriptor'
import { minutes } from '../fields'

/** A spirit's Veil Check that succeeded while the clock passed. */
export const sightingTable = defineTable({
  noun: 'sighting',
  fields: {
    id: idOf('sightings'),
    spiritId: idOf('spirits'),
    locationId: optionalIdOf('locations'),
    at: minutes,
    level: z.enum(['presence', 'apparition', 'manifestation']),
    witnessId: optionalIdOf('mortals'),
  },
})
export type Sighting = z.infer<typeof sightingTable.schema>
