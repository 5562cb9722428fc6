import { clamp, range } from 'es-toolkit'
import type { Point, Terrain } from '@shared/campaign'
import { distance, distanceToPath, ruled } from '@shared/base/geometry'
import { HOUR } from '@shared/base/time'
import type { Realm, SiteKind } from './realm'
import {
  anywhere,
  chanceOf,
  linksBetween,
  SHEET,
  spreadDiscs,
  winding,
  type Chance,
  type Disc,
} from './sketch'

const KINDS = {
  ruins: {
    icon: 'castle',
    names: 'The Halls of @, The # Throne',
    notes: 'A seat is kept here for everyone who will ever come.',
  },
  'burial ground': {
    icon: 'grave',
    names: 'The # Rows, @ Ossuary',
    notes: 'The stones bear names that the living have forgotten.',
  },
  forest: {
    icon: 'forest',
    names: 'The # Garden, @ Rot',
    notes: 'Pale caps, tall as oaks, give the only light.',
  },
  hills: { icon: 'cave', names: 'The # Teeth, @ Gullet', notes: 'Each drip from the roof says one word.' },
  mountains: {
    icon: 'mine',
    names: 'The # Vault, @ Delving',
    notes: 'Whatever was buried with the dead ends up in these crystals.',
  },
} satisfies Partial<Record<Terrain, SiteKind>>
const FERRY: SiteKind = {
  icon: 'harbour',
  names: 'The # Ferry, @ Toll',
  notes: 'The fare is one memory, and the boatman chooses it.',
}

export interface Cavern extends Disc {
  ground: keyof typeof KINDS
}

/** The side of a cell of `hollow` and `water`, on the sheet. */
export const CAVE_CELL = 4
export const CAVE_GRID: [number, number] = [SHEET.width / CAVE_CELL, SHEET.height / CAVE_CELL]
const DEEPEST_ROCK = 70

export interface Caves {
  caverns: Cavern[]
  lake: Disc
  tunnels: Point[][]
  rivers: Point[][]
  /** For each cell, how far it lies inside the open space and inside the water. Outside is below 0. */
  hollow: number[]
  water: number[]
}

function carve(discs: Disc[], { noise }: Chance, rough: number): number[] {
  const [columns, rows] = CAVE_GRID
  const depths = new Array<number>(columns * rows).fill(-DEEPEST_ROCK)
  // Great spaces have rougher walls than narrow ones, which roughness would close.
  const nearest = depths.map(() => 0)
  for (const { at, radius } of discs) {
    const edge = (middle: number, side: number, count: number): number =>
      clamp(Math.round((middle + side * (radius + DEEPEST_ROCK)) / CAVE_CELL), 0, count)
    const [left, right, bottom] = [edge(at[0], -1, columns), edge(at[0], 1, columns), edge(at[1], 1, rows)]
    for (let row = edge(at[1], -1, rows); row < bottom; row++)
      for (let column = left; column < right; column++) {
        const away = Math.sqrt(
          ((column + 0.5) * CAVE_CELL - at[0]) ** 2 + ((row + 0.5) * CAVE_CELL - at[1]) ** 2,
        )
        const cell = row * columns + column
        if (radius - away > (depths[cell] as number)) {
          depths[cell] = radius - away
          nearest[cell] = radius
        }
      }
  }
  return depths.map((depth, cell) => {
    const [x, y] = [cell % columns, cell / columns]
    return (
      depth +
      rough *
        (1 + (nearest[cell] as number) / 50) *
        (noise(x / 16, y / 16) + 0.5 * noise(x / 6, y / 6) + 0.22 * noise(x / 2.3, y / 2.3))
    )
  })
}

export const depthAt = (depths: number[], [x, y]: Point): number =>
  depths[Math.floor(y / CAVE_CELL) * CAVE_GRID[0] + Math.floor(x / CAVE_CELL)] ?? -DEEPEST_ROCK

export function cavesOf(seed: string): Caves {
  const chance = chanceOf(seed)
  const { within } = chance
  const lake: Disc = { at: [within(380, 620), within(290, 410)], radius: within(88, 104) }
  const radii = range(Math.floor(within(9, 12))).map((index) => 74 * 0.93 ** index + within(0, 8))
  const grounds = Object.keys(KINDS) as Cavern['ground'][]
  const caverns = spreadDiscs([lake], radii, (radius) => anywhere(chance, radius + 48))
    .slice(1)
    .map((disc, index) => ({ ...disc, ground: grounds[index % grounds.length] as Cavern['ground'] }))
  const ferry = ferryOn(lake)
  const tunnels = linksBetween<Disc>([ferry, ...caverns]).map(([from, to]) =>
    winding(chance, from.at, to.at, 26),
  )

  // Each river comes in at the edge where it passes farthest from the caverns.
  const sources: (() => Point)[] = [
    () => [0, within(60, 640)],
    () => [SHEET.width, within(60, 640)],
    () => [within(200, 800), 0],
  ]
  const clearance = (path: Point[]): number =>
    Math.min(...[ferry, ...caverns].map(({ at, radius }) => distanceToPath(at, path) - radius / 2))
  const rivers = sources.map((source) =>
    range(14)
      .map(() => winding(chance, source(), lake.at, 48))
      .reduce((best, each) => (clearance(each) > clearance(best) ? each : best)),
  )

  const along = (paths: Point[][], radius: number): Disc[] =>
    paths.map(ruled).flatMap((way) => range(0, way.length, 7).map((gone) => ({ at: way.at(gone), radius })))
  const lobes = ({ at, radius }: Disc): Disc[] =>
    range(6).map(() => ({
      at: [at[0] + radius * within(-1, 1), at[1] + radius * within(-0.75, 0.75)],
      radius: radius * within(0.25, 0.55),
    }))
  const bays = lobes(lake).filter(({ at, radius }) => distance(at, ferry.at) > radius + 16)
  const shores = bays.map(({ at, radius }) => ({ at, radius: radius + 14 }))
  const open = [
    lake,
    ...shores,
    ferry,
    ...caverns,
    ...[lake, ...caverns].flatMap(lobes),
    ...along(tunnels, 13),
    ...along(rivers, 19),
  ]
  const wet = [{ at: lake.at, radius: lake.radius * 0.6 }, ...bays, ...along(rivers, 9)]
  return { caverns, lake, tunnels, rivers, hollow: carve(open, chance, 4.6), water: carve(wet, chance, 2.6) }
}

const ferryOn = ({ at: [x, y], radius }: Disc): Disc => ({ at: [x, y + radius * 0.8], radius: 30 })

export const underworld: Realm = {
  name: 'Underworld',
  scale: { metresPerUnit: 15, unit: 'km' },
  voice: {
    starts: 'Ghol, Dur, Khar, Ombr, Vorg, Murn, Skor, Thul, Grav, Uld',
    ends: 'um, oth, ag, und, urrow, ask, omb, ekh',
    adjectives: 'Sunless, Ashen, Hushed, Nether, Unlit, Cinder, Tallow, Mourning, Hollow, Ninth, Smothered',
  },
  titles: 'The # Deep, Under @',
  rules: {
    base: 4,
    laws: {
      skyless: true,
      mana: { necromantic: 4, druidic: 0 },
      modifiers: [{ name: 'The weight of the dead', amount: -2, to: 'mortals' }],
      time: { here: HOUR, outside: 3 * HOUR },
    },
  },
  gates: { icons: ['cave', 'grave', 'mine'], names: 'The # Pit', crossings: 'The # Stair, The # Descent' },
  layOut(seed) {
    const { caverns, lake, tunnels, rivers, hollow, water } = cavesOf(seed)
    return {
      sites: [
        { at: ferryOn(lake).at, kind: FERRY },
        ...caverns.map(({ at, ground }) => ({ at, kind: KINDS[ground] })),
      ],
      ways: [
        ...tunnels.map((path) => ({ kind: 'path' as const, path })),
        ...rivers.map((path) => ({ kind: 'river' as const, path, size: 0.25, names: 'The @, # Water' })),
      ],
      groundAt(at) {
        if (depthAt(water, at) > 0) return 'water'
        if (depthAt(hollow, at) < 0) return 'barren'
        return caverns.find((cavern) => distance(cavern.at, at) < cavern.radius * 1.3)?.ground ?? 'hills'
      },
    }
  },
}
