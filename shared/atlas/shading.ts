import { upperFirst } from 'es-toolkit'
import { byValue } from '@shared/base/memo'
import type { MapLayer, Rules, VeilProfile } from '@shared/rules'
import { MAP_LAYERS } from '@shared/systems'
import { percent } from '@shared/base/text'
import {
  chanceOfAtLeast,
  describeAtLeast,
  DULLEST_DC,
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
}

export interface Legend {
  title: string
  shades: Shade[]
}

/** Like the Veil's, each scale runs from dull to bright, so that hue is never the only cue. */
const ODDS_COLOURS: Rgb[] = [
  [58, 52, 78],
  [142, 62, 92],
  [214, 104, 70],
  [248, 176, 70],
  [255, 240, 170],
]
const CLARITY_COLOURS: Record<Clarity, Rgb> = {
  clear: [250, 250, 240],
  hazy: [176, 186, 204],
  'stained glass': [92, 74, 128],
}
const BARRED: Shade = { rgb: [20, 18, 26], figure: 'Barred' }

const veilShade = byValue(100, (dc: number): Shade => ({ rgb: veilRgb(dc), figure: String(dc) }))
const oddsShade = (chance: number): Shade => ({
  rgb: colourAlong(ODDS_COLOURS, chance),
  figure: percent(chance),
})
const layerOf = ({ layerId }: LayerShading): MapLayer => MAP_LAYERS.get(layerId) as MapLayer

/** The one reading of a shading, for the ground, the pins and the pointer alike. */
export function shadeOf(reading: Reading, shading: Shading, rules: Rules): Shade {
  switch (shading.kind) {
    case 'veil':
      return veilShade(reading.value)
    case 'clarity':
      return { rgb: CLARITY_COLOURS[reading.clarity], figure: String(reading.value) }
    case 'layer': {
      const layer = layerOf(shading)
      const level = layer.levelAt(shading.measureId, reading, rules).value
      return { rgb: layer.colours[Math.min(level, layer.colours.length - 1)] as Rgb, figure: String(level) }
    }
    case 'odds': {
      if (reading.holy && !shading.holyExempt) return BARRED
      const odds = veilOdds(shading.profile, reading.value, rules, shading.resonant)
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
        shades: Object.entries(CLARITY_COLOURS).map(([clarity, rgb]) => ({
          rgb,
          figure: upperFirst(clarity),
        })),
      }
    case 'layer': {
      const { name, measures, colours } = layerOf(shading)
      return {
        title: measures.find(({ id }) => id === shading.measureId)?.name ?? name,
        shades: colours.map((rgb, level) => ({ rgb, figure: String(level) })),
      }
    }
    case 'odds':
      return {
        title: `${shading.spiritName}: ${describeAtLeast(shading.level)}${shading.resonant ? ', with resonance' : ''}`,
        shades: [...(shading.holyExempt ? [] : [BARRED]), ...[0, 0.25, 0.5, 0.75, 1].map(oddsShade)],
      }
  }
}
