import { z } from 'zod'
import { defineTable, idOf, optionalIdOf } from '../../descriptor'
import { flag, minutes } from '../fields'

/** A spirit's Veil Check that succeeded while the clock passed. */
export const sightingTable = defineTable({
  noun: 'sighting',
  phrase: '{spiritId}',
  fields: {
    id: idOf('sightings'),
    spiritId: idOf('spirits'),
    locationId: optionalIdOf('locations'),
    at: minutes,
    level: z.enum(['presence', 'apparition', 'manifestation']),
    witnessId: optionalIdOf('mortals'),
    /** The check as it was made, whatever has become of the spirit and the Veil since. */
    roll: z.int().min(1).max(20),
    bonus: z.number(),
    dc: z.int().min(0),
    /** The GM has made use of it, so it is never forgotten. */
    kept: flag,
  },
})
export type Sighting = z.infer<typeof sightingTable.schema>
