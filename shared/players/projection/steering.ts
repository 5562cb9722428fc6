import { clamp } from 'es-toolkit'
import { z } from 'zod'
import {
  TABLE_NAMES,
  TABLES,
  type Campaign,
  type CampaignMap,
  type Point,
  type RefTo,
  type TableHaving,
} from '@shared/campaign'
import type { Bounds } from '@shared/base/geometry'
import { point } from '@shared/base/geometry/schema'

/** The pixels of the picture that players are sent. */
export const SCREEN = { width: 1920, height: 1080 }
const MOST_ZOOM = 32

/** At a zoom of 1 the whole map is in view. */
const framingSchema = z.object({ center: point, zoom: z.number().min(1).max(MOST_ZOOM) })
export type Framing = z.infer<typeof framingSchema>

export type HandoutRef = RefTo<TableHaving<'secrets'> & TableHaving<'revealed'>>

/** The records that have notes for players to read. */
export const HANDOUT_TABLES = TABLE_NAMES.filter((table): table is HandoutRef['table'] =>
  ['secrets', 'revealed'].every((key) => key in TABLES[table].schema.shape),
)

/** What the GM has put on the display. It reveals nothing by itself. */
export const steeringSchema = z.object({
  blank: z.boolean().default(false),
  /** With no map chosen, the display follows the party. */
  mapId: z.string().nullable().default(null),
  side: z.enum(['material', 'spirit']).default('material'),
  /** How each map is framed, by its id. */
  framings: z.record(z.string(), framingSchema).default({}),
  beingId: z.string().nullable().default(null),
  /** A record to be shown with its notes, or just the one of its pictures that has this hash. */
  handout: z
    .object({ table: z.enum(HANDOUT_TABLES), id: z.string(), picture: z.string().optional() })
    .nullable()
    .default(null),
  /** The page of the handout, counted from 0. */
  page: z.int().min(0).default(0),
  veil: z.boolean().default(false),
})
export type Steering = z.infer<typeof steeringSchema>

export function steeredMap({ maps, settings }: Campaign, { mapId }: Steering): CampaignMap | undefined {
  // A chosen map that was deleted leaves the curtain, and not some other map.
  if (mapId !== null) return maps.get(mapId)
  return maps.get(settings.scene.party?.mapId) ?? maps.values().next().value
}

export const wholeMap = ({ width, height }: CampaignMap): Framing => ({
  center: [width / 2, height / 2],
  zoom: 1,
})

function spanAt(map: CampaignMap, zoom: number): Point {
  const unit = Math.max(map.width / SCREEN.width, map.height / SCREEN.height) / zoom
  return [SCREEN.width * unit, SCREEN.height * unit]
}

/** The nearest framing that shows no more beyond the map's edges than it must. */
export function keptOn(map: CampaignMap, { center: [x, y], zoom: wanted }: Framing): Framing {
  const zoom = clamp(wanted, 1, MOST_ZOOM)
  const [across, up] = spanAt(map, zoom)
  const within = (middle: number, span: number, limit: number): number =>
    span >= limit ? limit / 2 : clamp(middle, span / 2, limit - span / 2)
  return { center: [within(x, across, map.width), within(y, up, map.height)], zoom }
}

export const framingOf = (map: CampaignMap, { framings }: Steering): Framing =>
  keptOn(map, framings[map.id] ?? wholeMap(map))

export function framedExtent(map: CampaignMap, { center: [x, y], zoom }: Framing): Bounds {
  const [across, up] = spanAt(map, zoom)
  return [x - across / 2, y - up / 2, x + across / 2, y + up / 2]
}
