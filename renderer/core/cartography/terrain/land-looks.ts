import type { GroundCover, LandId } from '@shared/world/terrain'
import type { Waters } from './parchment'

export type Tint = [red: number, green: number, blue: number, alpha: number]

export const TINTS: Record<GroundCover, Tint> = {
  water: [190, 190, 140, 30],
  marsh: [118, 150, 128, 84],
  plains: [196, 194, 124, 44],
  forest: [120, 142, 90, 96],
  hills: [186, 156, 100, 60],
  mountains: [150, 130, 104, 88],
  summits: [150, 138, 118, 130],
  mesas: [206, 132, 80, 130],
  pines: [104, 134, 92, 120],
  palms: [128, 166, 88, 170],
  willows: [112, 136, 90, 140],
  grass: [212, 194, 98, 130],
  dunes: [242, 196, 112, 170],
  scrub: [226, 186, 126, 130],
  snow: [252, 250, 240, 235],
  floes: [252, 250, 240, 235],
}

/** How one kind of country is coloured. */
export interface Look {
  tints?: Partial<Record<GroundCover, Tint>>
  waters?: Waters
  /** How strongly slopes are lit. */
  shading?: number
  /** The weight of the line along the water. */
  shoreline?: number
  /** The colour of the lush belt along rivers and shores. */
  banks?: string
  /** Washed over the land, from its lowest ground to its highest. */
  byHeight?: Tint[]
}

const pools = (sea: string, shallows: string): Waters => ({ sea, ripples: [[4, 0.4, shallows]] })
const MEADOW: Tint = [172, 192, 108, 110]

export const LOOKS: Record<LandId, Look> = {
  coast: {},
  island: {
    tints: { plains: MEADOW, water: [250, 232, 170, 200] },
    waters: {
      sea: '#8fb5b6',
      ripples: [
        [40, 0.16, '#9abfba'],
        [22, 0.28, '#a9cbc0'],
        [8, 0.42, '#c0dac8'],
      ],
    },
    shading: 420,
  },
  inland: {
    tints: { plains: MEADOW, hills: [184, 172, 100, 100] },
    waters: pools('#9dbcbb', '#b9d0c4'),
    shading: 620,
  },
  marsh: {
    tints: { marsh: [160, 176, 120, 120], water: [130, 156, 118, 150], plains: [190, 190, 116, 100] },
    waters: {
      sea: '#4f7f80',
      ripples: [
        [22, 0, '#5f8e8a'],
        [12, 0, '#77a096'],
        [5, 0.3, '#9ab8a0'],
      ],
    },
    shoreline: 0.7,
    banks: '#4c7a5c',
    byHeight: [
      [84, 128, 108, 120],
      [130, 156, 100, 70],
      [190, 186, 110, 70],
      [232, 208, 140, 170],
    ],
  },
  mountains: { tints: { plains: MEADOW }, waters: pools('#8fb3ba', '#b0cbc8'), shading: 520 },
  steppe: {
    tints: { hills: [196, 164, 92, 130] },
    waters: pools('#86b0b4', '#b3cdc2'),
    shading: 700,
    banks: '#6f9a52',
    byHeight: [
      [132, 168, 104, 170],
      [178, 192, 116, 130],
      [238, 220, 146, 130],
      [226, 184, 112, 130],
      [184, 126, 84, 150],
    ],
  },
  desert: { tints: { water: TINTS.palms }, waters: pools('#6fb0b4', '#9ccbc2'), shading: 520 },
  tundra: {
    tints: { plains: [206, 204, 172, 200], pines: [190, 200, 174, 210], summits: [226, 224, 214, 220] },
    waters: {
      sea: '#86a5b4',
      ripples: [
        [16, 0.25, '#a9c3cb'],
        [6, 0.4, '#d5e3e2'],
      ],
    },
    shading: 380,
    shoreline: 0.7,
  },
}
