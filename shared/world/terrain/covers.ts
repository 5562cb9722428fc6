import type { Terrain } from '@shared/campaign'

interface Cover {
  terrain: Terrain
  /** How far apart its landmarks stand, in cells, and how many of those places have one. */
  spacing: number
  share: number
  /** How deep water must be to have them. */
  depth?: number
}

const covers = {
  mountains: { terrain: 'mountains', spacing: 5.4, share: 0.92 },
  summits: { terrain: 'mountains', spacing: 8.6, share: 0.95 },
  hills: { terrain: 'hills', spacing: 5.6, share: 0.6 },
  mesas: { terrain: 'hills', spacing: 7.5, share: 0.7 },
  forest: { terrain: 'forest', spacing: 1.9, share: 0.93 },
  pines: { terrain: 'forest', spacing: 2.2, share: 0.85 },
  palms: { terrain: 'forest', spacing: 2.8, share: 0.8 },
  marsh: { terrain: 'marsh', spacing: 3.2, share: 0.75 },
  willows: { terrain: 'marsh', spacing: 3, share: 0.8 },
  plains: { terrain: 'plains', spacing: 6, share: 0.3 },
  grass: { terrain: 'plains', spacing: 4.2, share: 0.6 },
  dunes: { terrain: 'desert', spacing: 6.6, share: 0.85 },
  scrub: { terrain: 'desert', spacing: 5, share: 0.45 },
  snow: { terrain: 'barren', spacing: 6, share: 0.45 },
  water: { terrain: 'water', spacing: 11, share: 0.3, depth: 0.2 },
  floes: { terrain: 'water', spacing: 4.6, share: 0.7, depth: 0.04 },
} satisfies Record<string, Cover>

/** What is drawn on the ground. The rules know only the terrain that it counts as. */
export type GroundCover = keyof typeof covers
export const COVERS: Record<GroundCover, Cover> = covers
