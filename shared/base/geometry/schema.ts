import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'

/** Map units, with y up and the origin at the map's bottom left. */
export const point = z.tuple([z.number(), z.number()])
export type Point = z.infer<typeof point>

/** Polygons, each an outer ring followed by its holes. A ring does not repeat its first corner. */
export const polygons = z.array(z.array(z.array(point).min(3)).min(1))
export type Polygons = z.infer<typeof polygons>

export const shape = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('polygon'),
    polygons: polygons
      .min(1)
      .refine((all) => all.flat(2).length <= LIMITS.zoneCorners, `has over ${LIMITS.zoneCorners} corners`),
  }),
  z.object({ kind: z.literal('circle'), center: point, radius: z.number().positive() }),
])
export type Shape = z.infer<typeof shape>
