import { attempt } from 'es-toolkit'
import type { LocationQuery } from 'vue-router'
import { z } from 'zod'
import { checkTime, type Calendar } from '@shared/world/calendar'

const id = z.string().optional().catch(undefined)
const spot = z
  .string()
  .transform((text) => text.split(',').map(Number))
  .pipe(z.tuple([z.number(), z.number()]))

const querySchema = z.object({
  map: id,
  location: id,
  zone: id,
  line: id,
  spot: spot.optional().catch(undefined),
  /** The time previewed. */
  at: z.string().transform(Number).pipe(z.int()).optional().catch(undefined),
  /** A spirit whose odds are to be shown. */
  odds: id,
})
export type AtlasQuery = z.infer<typeof querySchema>

/** A remembered query can outlive its calendar, so a time that the calendar lacks is dropped. */
export function readQuery(raw: LocationQuery, calendar: Calendar): AtlasQuery {
  const query = querySchema.parse(raw)
  const [outOfRange] = attempt(() => query.at !== undefined && checkTime(calendar, query.at))
  return outOfRange ? { ...query, at: undefined } : query
}
