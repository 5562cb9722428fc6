import { range } from 'es-toolkit'
import type { Point, Terrain } from '@shared/campaign'
import { contains, distance } from '@shared/base/geometry'
import { HOUR } from '@shared/base/time'
import type { Realm, SiteKind } from './realm'
import { bowed, chanceOf, linksBetween, raggedRing, SHEET, spreadDiscs, type Disc } from './sketch'

/** An island is seen from above and to one side, so its top is this much less deep than wide. */
export const ISLE_SQUASH = 0.42

const KINDS = {
  settlement: {
    icon: 'castle',
    names: 'High @, The # Spires',
    notes: 'Its towers are moored to the rock with chains.',
  },
  forest: {
    icon: 'forest',
    names: 'The # Orchard, @ Hanger',
    notes: 'The fruit here falls upward when it is ripe.',
  },
  mountains: {
    icon: 'mountain',
    names: '@ Horn, The # Crag',
    notes: 'Every wind in the void starts from this peak.',
  },
  water: {
    icon: 'water',
    names: '@ Spill, The # Mere',
    notes: 'It has poured over the edge for ever, and is still full.',
  },
  ruins: {
    icon: 'ruin',
    names: 'What Is Left of @, The # Arches',
    notes: 'The rest of it fell, and is falling yet.',
  },
  plains: {
    icon: 'harbour',
    names: '@ Mooring, The # Landing',
    notes: 'Boats with no keels wait here for a fair wind.',
  },
} satisfies Partial<Record<Terrain, SiteKind>>

export interface Isle extends Disc {
  ground: keyof typeof KINDS
  top: Point[]
}

/** The greatest comes first. */
export function islesOf(seed: string): Isle[] {
  const chance = chanceOf(seed)
  const { within } = chance
  const greatest: Disc = { at: [within(340, 660), within(240, 340)], radius: within(128, 150) }
  const radii = range(Math.floor(within(9, 12))).map((index) => 90 * 0.89 ** index + within(4, 12))
  const discs = spreadDiscs([greatest], radii, (radius) => [
    within(radius + 45, SHEET.width - radius - 45),
    within(radius * 0.6 + 55, SHEET.height - radius * 1.3 - 40),
  ])
  const others = ['forest', 'mountains', 'water', 'ruins', 'plains'] as const
  const first = Math.floor(within(0, 3))
  return discs.map((disc, index) => ({
    ...disc,
    ground: index === 0 ? 'settlement' : (others[(first + index - 1) % others.length] as Isle['ground']),
    top: raggedRing(chance, disc, 0.15, ISLE_SQUASH),
  }))
}

export const adrift: Realm = {
  name: 'Islands adrift',
  scale: { metresPerUnit: 12, unit: 'km' },
  voice: {
    starts: 'Ael, Ith, Sael, Oru, Vael, Lir, Esh, Hael, Yse, Cirr',
    ends: 'ith, avel, oen, issa, ewin, uil, enne, orrow',
    adjectives:
      'Unmoored, Tilting, Windworn, Last, Wandering, Weightless, Far, Sundered, Lantern, Leeward, Dawnlit',
  },
  titles: 'The # Isles, The Drift of @',
  rules: {
    base: 6,
    laws: {
      skyless: true,
      mana: { flowing: 4, druidic: 1 },
      modifiers: [{ name: 'Vertigo', amount: -1, to: 'mortals' }],
      time: { here: HOUR, outside: HOUR / 3 },
    },
  },
  gates: {
    icons: ['mountain', 'tower', 'bridge'],
    names: 'The # Ledge',
    crossings: 'The # Step, The # Updraught',
  },
  layOut(seed) {
    const isles = islesOf(seed)
    // A pin stands in front of whatever is drawn on its island.
    const landing = ({ at: [x, y], radius }: Isle): Point => [x, y + radius * ISLE_SQUASH * 0.5]
    return {
      sites: isles.map((isle) => ({ at: landing(isle), kind: KINDS[isle.ground] })),
      ways: linksBetween(isles).map(([one, other]) => {
        const [from, to] = [landing(one), landing(other)]
        const sag = distance(from, to) * 0.12 * Math.sign(to[0] - from[0])
        return { kind: 'path', path: bowed(from, to, 10, () => sag) }
      }),
      groundAt: (at) =>
        isles.find(({ top }) => contains({ kind: 'polygon', polygons: [[top]] }, at))?.ground ?? 'barren',
    }
  },
}
