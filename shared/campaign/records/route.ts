import { z } from 'zod'
import { point } from '@shared/base/geometry/schema'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf } from '../descriptor'
import { face, revealed } from './described'
import { line } from './fields'
import { veilShift } from './veil'

/** The kinds of line that a journey follows. */
const TRAVELLED_KINDS = ['road', 'path', 'sea route'] as const
export type TravelledKind = (typeof TRAVELLED_KINDS)[number]
export const isTravelled = (kind: string): kind is TravelledKind =>
  TRAVELLED_KINDS.some((each) => each === kind)

const ROUTE_KINDS = [...TRAVELLED_KINDS, 'river', 'ley line', 'border', 'label'] as const
export type RouteKind = (typeof ROUTE_KINDS)[number]

const anyRoute = defineTable({
  noun: 'line',
  icon: 'Spline',
  route: { view: 'atlas' },
  fields: {
    id: idOf('routes'),
    name: field(line.default(''), { players: true }),
    kind: field(z.enum(ROUTE_KINDS).default('road'), { players: true }),
    mapId: field(idOf('maps'), { players: true }),
    /** A river runs from its source to its mouth. A label stands level on one point, or follows several. */
    path: field(z.array(point).min(1).max(LIMITS.routePoints, `has over ${LIMITS.routePoints} points`), {
      players: true,
    }),
    /** How large it is drawn, where 1 is usual for its kind. It means nothing to the rules. */
    size: field(z.number().min(0.25).max(8).default(1), { players: true }),
    shift: veilShift.default(0),
    /** Of the band in which `shift` holds, in map units: half of it lies to each side. */
    width: z.number().positive().default(20),
    face: { ...face, players: true },
    revealed,
  },
})

/** A line drawn on a map, or words written on it. */
export const routeTable = {
  ...anyRoute,
  schema: anyRoute.schema.refine(
    ({ kind, path }) => kind === 'label' || path.length > 1,
    'needs two points or more',
  ),
}
export type Route = z.infer<typeof routeTable.schema>
