import { clamp, upperFirst } from 'es-toolkit'
import { byValue } from '@shared/base/memo'
import type { MapLayer, Rules, VeilProfile } from '@shared/rules'
import { MAP_LAYERS } from '@shared/systems'
import { percent } from '@shared/base/text'
import {
  chanceOfAtLeast,
  describeAtLeast,
  DULLEST_DC,
  profileIn,
  veilOdds,
  veilRgb,
  type Clarity,
  type ManifestationLevel,
  type Reading,
} from '@shared/world/veil'
import { colourAlong, type Rgb } from '@shared/base/colour'

interface OddsShading {
  kind: 'odds'
  spiritName: string
  profile: VeilProfile
  holyExempt: boolean
  /** The chance shown is of this level or a higher one. */
  level: ManifestationLevel
  resonant: boolean
}

interface LayerShading {
  kind: 'layer'
  layerId: string
  measureId: string
}

/** What the colours of a map stand for. */
export type Shading = { kind: 'veil' } | { kind: 'clarity' } | LayerShading | OddsShading

/** A colour, and the figure that always stands beside it. */
export interface Shade {
  rgb: Rgb
  figure: string
  /** Where it stands on its scale, from 0 at the dull end to 1 at the bright. */
  glow: number
}

export interface Legend {
  title: string
  shades: Shade[]
}

/** Like the Veil's, each scale runs from dull to bright, so that hue is never the only cue. */
const ODDS_COLOURS: Rgb[] = [
  [54, 52, 40],
  [92, 104, 44],
  [138, 160, 52],
  [192, 212, 92],
  [240, 250, 184],
]
const CLARITY_COLOURS: Record<Clarity, Rgb> = {
  clear: [250, 250, 240],
  hazy: [176, 186, 204],
  'stained glass': [92, 74, 128],
}
const BARRED: Shade = { rgb: [20, 18, 26], figure: 'Barred', glow: 0 }

const veilShade = byValue(100, (dc: number): Shade => ({
  rgb: veilRgb(dc),
  figure: String(dc),
  glow: 1 - clamp(dc / DULLEST_DC, 0, 1),
}))
const oddsShade = (chance: number): Shade => ({
  rgb: colourAlong(ODDS_COLOURS, chance),
  figure: percent(chance),
  glow: chance,
})
const clarityShade = (clarity: Clarity, figure: string): Shade => ({
  rgb: CLARITY_COLOURS[clarity],
  figure,
  glow: 0,
})
function levelShade({ colours }: MapLayer, level: number): Shade {
  const step = Math.min(level, colours.length - 1)
  return { rgb: colours[step] as Rgb, figure: String(level), glow: step / (colours.length - 1) }
}
const layerOf = ({ layerId }: LayerShading): MapLayer => MAP_LAYERS.get(layerId) as MapLayer

/** The one reading of a shading, for the ground, the pins and the pointer alike. */
export function shadeOf(reading: Reading, shading: Shading, rules: Rules): Shade {
  switch (shading.kind) {
    case 'veil':
      return veilShade(reading.value)
    case 'clarity':
      return clarityShade(reading.clarity, String(reading.value))
    case 'layer': {
      const layer = layerOf(shading)
      return levelShade(layer, layer.levelAt(shading.measureId, reading, rules).value)
    }
    case 'odds': {
      if (reading.holy && !shading.holyExempt) return BARRED
      const odds = veilOdds(profileIn(reading.realm, shading.profile), reading.value, rules, shading.resonant)
      return oddsShade(chanceOfAtLeast(odds, shading.level))
    }
  }
}

export function legendOf(shading: Shading): Legend {
  switch (shading.kind) {
    case 'veil':
      return {
        title: 'Veil DC, thin to thick',
        shades: [
          ...[0, 5, 10, 15, 20].map(veilShade),
          { ...veilShade(DULLEST_DC), figure: `${DULLEST_DC}+` },
        ],
      }
    case 'clarity':
      return {
        title: 'What a spirit sees',
        shades: (Object.keys(CLARITY_COLOURS) as Clarity[]).map((clarity) =>
          clarityShade(clarity, upperFirst(clarity)),
        ),
      }
    case 'layer': {
      const layer = layerOf(shading)
      return {
        title: layer.measures.find(({ id }) => id === shading.measureId)?.name ?? layer.name,
        shades: layer.colours.map((_, level) => levelShade(layer, level)),
      }
    }
    case 'odds':
      return {
        title: `${shading.spiritName}: ${describeAtLeast(shading.level)}${shading.resonant ? ', with resonance' : ''}`,
        shades: [...(shading.holyExempt ? [] : [BARRED]), ...[0, 0.25, 0.5, 0.75, 1].map(oddsShade)],
      }
  }
}
