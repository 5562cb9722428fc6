import { upperFirst } from 'es-toolkit'
import { byValue } from '@shared/base/memo'
import type { Rules } from '@shared/rules'
import { manaAt, type ManaSource } from '@shared/systems/rip'
import { chanceOfAtLeast, veilOdds, type ManifestationLevel, type VeilProfile } from '@shared/systems/veil'
import { percent } from '@shared/base/text'
import { DULLEST_DC, veilRgb, type Clarity, type Reading, type Rgb } from '@shared/world/veil'

interface OddsShading {
  kind: 'odds'
  spiritName: string
  profile: VeilProfile
  holyExempt: boolean
  /** The chance shown is of this level or a higher one. */
  level: ManifestationLevel
  resonant: boolean
}

/** What the colours of a map stand for. */
export type Shading =
  { kind: 'veil' } | { kind: 'clarity' } | { kind: 'mana'; source: ManaSource } | OddsShading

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
const MANA_COLOURS: Rgb[] = [
  [44, 42, 56],
  [84, 62, 132],
  [146, 92, 196],
  [214, 144, 232],
  [255, 222, 250],
]
const CLARITY_COLOURS: Record<Clarity, Rgb> = {
  clear: [250, 250, 240],
  hazy: [176, 186, 204],
  'stained glass': [92, 74, 128],
}
const BARRED: Shade = { rgb: [20, 18, 26], figure: 'Barred' }

const veilShade = byValue(100, (dc: number): Shade => ({ rgb: veilRgb(dc), figure: String(dc) }))
const manaShade = (level: number): Shade => ({ rgb: MANA_COLOURS[level] as Rgb, figure: String(level) })

function oddsShade(chance: number): Shade {
  const position = chance * (ODDS_COLOURS.length - 1)
  const [from, to] = [ODDS_COLOURS[Math.floor(position)], ODDS_COLOURS[Math.ceil(position)]] as [Rgb, Rgb]
  const rgb = from.map((start, channel) =>
    Math.round(start + ((to[channel] as number) - start) * (position % 1)),
  )
  return { rgb: rgb as Rgb, figure: percent(chance) }
}

/** The one reading of a shading, for the ground, the pins and the pointer alike. */
export function shadeOf(reading: Reading, shading: Shading, rules: Rules): Shade {
  switch (shading.kind) {
    case 'veil':
      return veilShade(reading.value)
    case 'clarity':
      return { rgb: CLARITY_COLOURS[reading.clarity], figure: String(reading.value) }
    case 'mana':
      return manaShade(manaAt(shading.source, reading.zones, rules, reading).value)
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
    case 'mana':
      return { title: `${upperFirst(shading.source)} mana`, shades: [0, 1, 2, 3, 4].map(manaShade) }
    case 'odds': {
      const level = upperFirst(shading.level) + (shading.level === 'manifestation' ? '' : ' or more')
      return {
        title: `${shading.spiritName}: ${level}${shading.resonant ? ', with resonance' : ''}`,
        shades: [...(shading.holyExempt ? [] : [BARRED]), ...[0, 0.25, 0.5, 0.75, 1].map(oddsShade)],
      }
    }
  }
}

export const cssColour = ([red, green, blue]: Rgb): string => `rgb(${red} ${green} ${blue})`
