import type { LocationIcon } from '@shared/campaign'
import type { GroundCover } from './covers'
import type { Climate } from './place-names'
import type { Landform } from './relief'

/** A kind of country. Maps store only their seeds, so the figures that shape a released one must not change. */
export interface Land extends Landform {
  name: string
  kilometresAcross: number
  /** Cells that must drain through a cell before it shows as a river. */
  riverFlow: number
  /** Water lies below a height of 0, and the highest peak is at 1. Moisture runs from about −1 to 1. */
  cover(height: number, moisture: number): GroundCover
  /** The covers that have landmarks, in the order in which those are scattered. */
  covers: GroundCover[]
  /** Where its people live, besides the one town. */
  homes: Extract<LocationIcon, 'village' | 'camp'>[]
  /** What such a country is called: "The Alder …". */
  nouns: string[]
  climate?: Climate
}

const TEMPERATE: GroundCover[] = ['mountains', 'hills', 'forest', 'marsh', 'plains', 'water']
const villages = (count: number): Land['homes'] => Array.from({ length: count }, () => 'village')

const lands = {
  coast: {
    name: 'Coast',
    kilometresAcross: 20,
    height: ({ rolling, slope, crest }) =>
      0.42 * rolling(1) + Math.tanh(3 * slope) * 0.36 + 0.9 * (crest * Math.max(0, slope + 0.1)),
    shareOfWater: 0.27,
    maritime: true,
    riverFlow: 230,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height > 0.7) return 'mountains'
      if (height < 0.13 && moisture > 0.02) return 'marsh'
      if (moisture > 0.13 && height < 0.62) return 'forest'
      return height > 0.52 ? 'hills' : 'plains'
    },
    covers: TEMPERATE,
    homes: villages(5),
    nouns: ['Coast', 'Shore', 'Strand'],
  },
  island: {
    name: 'Island',
    kilometresAcross: 15,
    height({ rolling, x, y, crest }) {
      const out = Math.hypot(x / 0.5, y / 0.35)
      return (
        0.62 * rolling(1.4) -
        0.75 * out ** 2 -
        4 * Math.max(0, out - 0.82) +
        0.2 * crest * Math.max(0, 0.8 - out)
      )
    },
    shareOfWater: 0.62,
    maritime: true,
    riverFlow: 150,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height > 0.74) return 'mountains'
      if (height > 0.58) return 'hills'
      return moisture > 0.06 && height > 0.1 ? 'forest' : 'plains'
    },
    covers: TEMPERATE,
    homes: villages(4),
    nouns: ['Isle', 'Holm'],
  },
  inland: {
    name: 'Inland',
    kilometresAcross: 40,
    height: ({ rolling, slope, crest }) => 0.5 * rolling(1.1) + 0.45 * slope + 0.06 * crest,
    shareOfWater: 0.012,
    riverFlow: 260,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height < 0.08 && moisture > 0) return 'marsh'
      if (moisture > 0.12 && height < 0.82) return 'forest'
      return height > 0.66 ? 'hills' : 'plains'
    },
    covers: TEMPERATE,
    homes: villages(7),
    nouns: ['Vale', 'Weald', 'Hundreds'],
  },
  marsh: {
    name: 'Marsh',
    kilometresAcross: 12,
    height: ({ rolling, slope, crest }) => 0.5 * rolling(2.2) + 0.16 * slope - 0.2 * crest ** 2,
    shareOfWater: 0.2,
    riverFlow: 170,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height > 0.66) return 'plains'
      return moisture > 0.14 ? 'willows' : 'marsh'
    },
    covers: ['willows', 'marsh', 'plains'],
    homes: villages(4),
    nouns: ['Fens', 'Levels', 'Mires'],
  },
  mountains: {
    name: 'Mountains',
    kilometresAcross: 30,
    height: ({ rolling, slope, crest }) => 0.42 * rolling(1.2) + 0.4 * crest + 0.2 * slope,
    shareOfWater: 0.025,
    riverFlow: 240,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height > 0.56) return 'summits'
      if (height > 0.4) return 'mountains'
      if (moisture > 0.02) return 'pines'
      return height > 0.3 ? 'hills' : 'plains'
    },
    covers: ['summits', 'mountains', 'hills', 'pines', 'plains'],
    homes: villages(4),
    nouns: ['Peaks', 'Heights', 'Horns'],
  },
  steppe: {
    name: 'Steppe',
    kilometresAcross: 120,
    height: ({ rolling, slope }) => 0.4 * rolling(0.9) + 0.6 * slope,
    shareOfWater: 0.004,
    riverFlow: 1100,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height > 0.8) return 'hills'
      if (moisture > 0.4 && height < 0.5) return 'forest'
      return moisture < -0.33 ? 'scrub' : 'grass'
    },
    covers: ['hills', 'forest', 'grass', 'scrub'],
    homes: ['village', 'camp', 'camp', 'camp', 'camp'],
    nouns: ['Steppe', 'Grasslands'],
    climate: 'dry',
  },
  desert: {
    name: 'Desert',
    kilometresAcross: 150,
    height: ({ rolling, crest }) => 0.5 * rolling(1.3) + 0.08 * crest,
    shareOfWater: 0.007,
    riverFlow: Infinity,
    cover(height, moisture) {
      if (height < 0) return 'water'
      if (height < 0.075) return 'palms'
      if (height > 0.68) return 'mesas'
      return moisture < 0.08 && height < 0.58 ? 'dunes' : 'scrub'
    },
    covers: ['mesas', 'palms', 'dunes', 'scrub'],
    homes: ['village', 'village', 'camp', 'camp'],
    nouns: ['Sands', 'Waste'],
    climate: 'dry',
  },
  tundra: {
    name: 'Tundra',
    kilometresAcross: 80,
    height: ({ rolling, slope, crest }) =>
      0.5 * rolling(1.5) + 0.6 * slope + 0.5 * crest * Math.max(0, slope),
    shareOfWater: 0.2,
    riverFlow: 520,
    cover(height, moisture) {
      if (height < 0) return 'floes'
      if (height > 0.72) return 'summits'
      if (moisture > 0.27 && height > 0.12) return 'pines'
      return moisture > 0.1 && height < 0.5 ? 'plains' : 'snow'
    },
    covers: ['summits', 'pines', 'plains', 'snow', 'floes'],
    homes: ['village', 'camp', 'camp', 'camp'],
    nouns: ['Barrens', 'Reach'],
    climate: 'cold',
  },
} satisfies Record<string, Land>

export type LandId = keyof typeof lands
export const LANDS: Record<LandId, Land> = lands
