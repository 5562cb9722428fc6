import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { bearing, bend, distance, distanceToPath, stepFrom } from '@shared/base/geometry'
import { DAY, HOUR } from '@shared/base/time'
import type { Realm, SiteKind } from './realm'
import { bowed, chanceOf, type Chance, type Disc } from './sketch'

const FOOT: SiteKind = {
  icon: 'portal',
  names: 'The # Door, @ Threshold',
  notes: 'A door in the bark, worn smooth by knocking.',
}
const FORK: SiteKind = {
  icon: 'town',
  names: '@ Fork, The # Moot',
  notes: 'All who climb must pass here, and a market has grown up.',
}
const ON_BOUGHS: SiteKind[] = [
  { icon: 'village', names: '@ Roost, The # Nests', notes: 'Its houses are woven afresh each spring.' },
  {
    icon: 'forest',
    names: 'The # Bough, @ Bower',
    notes: 'Each fruit holds a year that has not happened yet.',
  },
  {
    icon: 'tower',
    names: '@ Eyrie, The # Perch',
    notes: 'From here one can see into other worlds, a leaf at a time.',
  },
]
const ON_ROOTS: SiteKind[] = [
  {
    icon: 'water',
    names: 'The # Well, @ Seep',
    notes: 'The tree drinks here, and remembers what is thrown in.',
  },
  { icon: 'cave', names: '@ Burrow, The # Knot', notes: 'Something has been gnawing here for a long time.' },
]

export interface Limb {
  path: Point[]
  /** Half its width, where it starts and where it ends. */
  girth: [number, number]
}

export interface Tree {
  /** The level of the ground. */
  soil: number
  trunk: Limb
  boughs: Limb[]
  roots: Limb[]
  /** All that grows from the boughs and the roots. */
  twigs: Limb[]
  rootlets: Limb[]
  foliage: Disc[]
}

export const tipOf = ({ path }: Limb): Point => path.at(-1) as Point

/** The shoots of a limb and theirs in turn, each curling towards the bearing `lean`. */
function shootsOf(limb: Limb, length: number, lean: number, depth: number, chance: Chance): Limb[] {
  if (depth === 0) return []
  const { path, girth } = limb
  return [0.36, 0.52, 0.68, 0.84, 1].slice(depth > 1 ? 0 : 3).flatMap((share, index) => {
    const step = Math.round(share * (path.length - 1))
    const start = path[step] as Point
    const side = index % 2 === 0 ? 1 : -1
    const heading = bearing(path[step - 1] as Point, start) + side * chance.within(0.4, 0.95)
    const end = stepFrom(start, heading + 0.22 * bend(heading, lean), length * chance.within(0.7, 1.15))
    const width = (girth[0] + (girth[1] - girth[0]) * share) * 0.58
    const curl = side * length * chance.within(0.05, 0.22)
    const shoot: Limb = {
      path: bowed(start, end, 8, (gone) => curl * Math.cos(gone * 4)),
      girth: [width, width * 0.35],
    }
    return [shoot, ...shootsOf(shoot, length * 0.55, lean, depth - 1, chance)]
  })
}

export function treeOf(seed: string): Tree {
  const chance = chanceOf(seed)
  const { within, noise } = chance
  const soil = within(492, 512)
  const foot: Point = [within(470, 530), soil]
  const fork: Point = [foot[0] + within(-30, 30), within(315, 345)]
  const twist = chance.pick([-1, 1]) * within(6, 15)
  const trunk: Limb = {
    path: bowed(foot, fork, 16, (share) => twist * Math.sin(2 * share * Math.PI)),
    girth: [48, 38],
  }

  /** Limbs that leave the trunk along it, and then fan out to the rim of an oval. */
  const fan = (count: number, from: Point, centre: Point, [wide, tall]: Point, girth: number): Limb[] =>
    range(count).map((index) => {
      const angle = (Math.PI * (index + 0.5 + within(-0.2, 0.2))) / count
      const reach = within(0.86, 1.04)
      const tip: Point = [
        centre[0] - Math.cos(angle) * wide * reach,
        centre[1] + Math.sin(angle) * tall * reach,
      ]
      const arch = -Math.cos(angle) * distance(from, tip) * within(0.04, 0.14)
      const row = within(0, 99)
      return {
        path: bowed(from, tip, 28, (share) => arch + 20 * noise(share * 2.4, row)),
        girth: [girth, girth * 0.16],
      }
    })
  const boughs = fan(chance.pick([6, 7, 8]), fork, [500, 310], [345, -190], 23)
  const roots = fan(chance.pick([6, 7]), foot, [500, soil + 30], [420, 112], 27)
  const twigs = boughs.flatMap((bough) => shootsOf(bough, 64, -Math.PI / 2, 2, chance))
  const rootlets = roots.flatMap((root) => shootsOf(root, 50, Math.PI / 2, 3, chance))
  const foliage = twigs.map((twig) => ({ at: tipOf(twig), radius: within(24, 40) }))
  return { soil, trunk, boughs, roots, twigs, rootlets, foliage }
}

export const tree: Realm = {
  name: 'World tree',
  scale: { metresPerUnit: 30, unit: 'km' },
  voice: {
    starts: 'Alder, Rowan, Linden, Withy, Hazel, Sorrel, Burr, Mast, Catkin, Sallow',
    ends: 'hame, reach, wend, holt, mere, rest, shaw, lode',
    adjectives:
      'Evergreen, Amber, Eldest, Budding, Mossgrown, Thousandth, Gilded, Whispering, Ringed, Honeyed, Patient',
  },
  titles: 'The # Tree, The Tree of @',
  rules: {
    base: 5,
    laws: {
      mana: { druidic: 4, shamanic: 3, necromantic: 1 },
      modifiers: [{ name: 'Rising sap', amount: 1, to: 'everyone' }],
      time: { here: DAY, outside: HOUR },
    },
  },
  gates: { icons: ['forest', 'stones'], names: 'The # Oak', crossings: 'The # Hollow, The # Climb' },
  layOut(seed) {
    const { soil, trunk, boughs, roots, foliage } = treeOf(seed)
    const atTips = (limbs: Limb[], kinds: SiteKind[]): { at: Point; kind: SiteKind }[] =>
      limbs.map((limb, index) => ({ at: tipOf(limb), kind: kinds[index % kinds.length] as SiteKind }))
    return {
      sites: [
        { at: trunk.path[0] as Point, kind: FOOT },
        { at: tipOf(trunk), kind: FORK },
        ...atTips(boughs, ON_BOUGHS),
        ...atTips(roots, ON_ROOTS),
      ],
      ways: [
        { kind: 'road', path: trunk.path },
        ...[...boughs, ...roots].map(({ path }) => ({ kind: 'path' as const, path })),
      ],
      groundAt(at) {
        if (roots.some((root, index) => index % 2 === 0 && distance(tipOf(root), at) < 30)) return 'water'
        const onWood = [trunk, ...boughs].some(({ path, girth }) => distanceToPath(at, path) < girth[0])
        if (onWood || foliage.some((clump) => distance(clump.at, at) < clump.radius)) return 'forest'
        return at[1] > soil ? 'hills' : 'barren'
      },
    }
  },
}
