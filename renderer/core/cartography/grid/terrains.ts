import type { Terrain } from '@shared/campaign'

/** A tint, and a sign as an SVG path that fits a cell 40 wide about its middle. */
export const TERRAIN_LOOKS: Record<Terrain, { tint: string; sign: string }> = {
  plains: { tint: '#b9c46a', sign: 'M-6 4l-2-4m4 4v-6m2 6l2-4M5 1l-1-3m3 3l1-3' },
  farmland: { tint: '#e0b84c', sign: 'M-9 5l4-9m1 9l4-9m1 9l4-9m1 9l4-9' },
  settlement: { tint: '#c4704a', sign: 'M-5 6v-7l5-5 5 5v7zM0 6V2' },
  forest: { tint: '#3f8444', sign: 'M-9 4l5-11 5 11zM-4 4v3M3 0l2-4 4 9H3M5 5v2' },
  marsh: { tint: '#5c9482', sign: 'M-8 3H8M-4 6h8M0 3v-8M-2 3l-3-6M2 3l3-6' },
  hills: { tint: '#b98c4c', sign: 'M-10 4q5-12 11 0M0-1q5-7 10 5' },
  mountains: { tint: '#7d6a62', sign: 'M-10 6l7-13 7 13M1 0l3-4 6 10M-3-7l-1 7' },
  water: { tint: '#4a90c8', sign: 'M-8-2q2-3 4 0t4 0 4 0 4 0M-8 4q2-3 4 0t4 0 4 0 4 0' },
  desert: { tint: '#eccb82', sign: 'M-9 3q6-1 9-6 1 5 9 6M-3 6h.1M3 6h.1' },
  barren: { tint: '#9a958c', sign: 'M-8 3l5-2 3 3 4-5 4 1M-3 1l-1-4M0 4v3' },
  ruins: { tint: '#94748c', sign: 'M-8 6H8M-6 6V-5l4 2v9M2 6V1l4-2v7' },
  'burial ground': { tint: '#62587c', sign: 'M-8 6H8M-4 6v-8a4 4 0 0 1 8 0v8M-1 0h2' },
}
