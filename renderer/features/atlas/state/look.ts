import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { DEFAULT_LAYERS, DEFAULT_OPACITY } from '@renderer/core/cartography'
import type { Shading } from '@shared/atlas'
import type { Campaign } from '@shared/campaign'
import type { Rules } from '@shared/rules'
import { MAP_LAYERS, veilProfileOf } from '@shared/systems'
import { MANIFESTATION_LEVELS, mayActOnHolyGround } from '@shared/world/veil'

/** How the GM has chosen to see one map. It belongs to this computer, not to the campaign. */
export const lookSchema = z.object({
  view: z.enum(['material', 'spirit', 'swipe', 'lens', 'eye']).default('material'),
  /** `veil`, `odds`, `none` or the id of a rule system's map layer. */
  colours: z.string().default('veil'),
  opacity: z.number().default(DEFAULT_OPACITY),
  layers: z.object(mapValues(DEFAULT_LAYERS, (shown) => z.boolean().default(shown))).prefault({}),
  /** Apart from `layers`, which print and the player display also draw. */
  sightings: z.boolean().default(true),
  /** Where the swipe divides the faces, from 0 to 1. */
  swipe: z.number().default(0.5),
  spiritId: z.string().nullable().default(null),
  level: z.enum(MANIFESTATION_LEVELS).default('presence'),
  resonant: z.boolean().default(false),
  /** What is chosen in the map layer's picker. */
  pathId: z.string().nullable().default(null),
})
export type Look = z.infer<typeof lookSchema>
export type FaceView = Look['view']

export const DEFAULT_LOOK = lookSchema.parse({})

/** The Veil's own colours stand in for odds that cannot be worked out. */
export function shadingOf(look: Look, campaign: Campaign, rules: Rules): Shading | null {
  const { view, colours, spiritId, level, resonant, pathId } = look
  if (view === 'eye') return { kind: 'clarity' }
  if (colours === 'none') return null
  const layer = MAP_LAYERS.get(colours)
  if (layer) {
    const options = layer.picker?.options(rules) ?? []
    const picked = options.find(({ value }) => value === pathId) ?? options[0]
    const measureId = picked?.measureId ?? layer.measures[0]?.id
    if (measureId) return { kind: 'layer', layerId: layer.id, measureId }
  }
  const spirit = colours === 'odds' ? campaign.spirits.get(spiritId) : undefined
  const profile = spirit && veilProfileOf(spirit, rules)
  if (!profile) return { kind: 'veil' }
  return {
    kind: 'odds',
    spiritName: spirit.name,
    holyExempt: mayActOnHolyGround(spirit, rules),
    profile,
    level,
    resonant,
  }
}
