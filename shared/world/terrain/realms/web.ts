import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { between, distance, distanceToPath, stepFrom } from '@shared/base/geometry'
import { HOUR } from '@shared/base/time'
import type { MapStyle } from '../style'
import { realmStyle, type Realm, type SiteKind } from './realm'
import { bowed, chanceOf, type Disc } from './sketch'

const HEART: SiteKind = {
  icon: 'stones',
  names: 'The # Parley, The Truce of @',
  notes: 'Every thread is felt here, and no court may draw a blade.',
}
const SEAT: SiteKind = {
  icon: 'castle',
  names: 'The # Court, The Court of @',
  notes: 'A guest is safe here for as long as the guest is amusing.',
}
const KNOT: SiteKind = {
  icon: 'bridge',
  names: '@ Knot, The # Toll',
  notes: 'Two courts claim this crossing, and each takes a toll.',
}

export interface Web {
  heart: Disc
  /** In order around the heart. */
  seats: Disc[]
  /** From the heart to each seat, and from each seat to the next. */
  spokes: Point[][]
  rim: Point[][]
}

export function webOf(seed: string): Web {
  const { within, pick } = chanceOf(seed)
  const heart: Disc = { at: [within(430, 570), within(315, 385)], radius: 44 }
  const [count, turned] = [pick([5, 6, 7, 7]), within(0, 2 * Math.PI)]
  const seats = range(count).map((index): Disc => {
    const [x, y] = stepFrom(
      [0, 0],
      turned + (2 * Math.PI * (index + within(-0.09, 0.09))) / count,
      within(0.9, 1.04),
    )
    return { at: [500 + x * 380, 350 + y * 238], radius: within(48, 64) }
  })
  const rim = seats.map(({ at }, index) => {
    const next = (seats[(index + 1) % count] as Disc).at
    return bowed(at, next, 12, () => distance(at, next) * 0.1)
  })
  return { heart, seats, rim, spokes: seats.map(({ at }) => [heart.at, between(heart.at, at, 0.5), at]) }
}

const web: Realm = {
  name: 'Web of courts',
  scale: { metresPerUnit: 25, unit: 'km' },
  voice: {
    starts: 'Vesper, Sable, Mirth, Gloam, Rime, Thistle, Moth, Tinsel, Rue, Damask',
    ends: 'ine, veil, wyn, elle, mask, fall, lace, ance',
    adjectives:
      'Masked, Silken, Thorned, Smiling, Mirrored, Velvet, Unbidden, Waning, Perjured, Glass, Candlelit',
  },
  titles: 'The # Web, The Threads of @',
  rules: {
    base: 7,
    laws: {
      skyless: true,
      mana: { shamanic: 4 },
      modifiers: [{ name: 'On their own threads', amount: 2, to: 'spirits' }],
      time: { here: HOUR, outside: 24 * HOUR },
    },
  },
  gates: {
    icons: ['stones', 'portal', 'ruin'],
    names: 'The # Ring',
    crossings: 'The # Invitation, The # Thread',
  },
  layOut(seed) {
    const { heart, seats, spokes, rim } = webOf(seed)
    return {
      sites: [
        ...seats.map(({ at }) => ({ at, kind: SEAT })),
        ...rim.map((path) => ({ at: path[6] as Point, kind: KNOT })),
        { at: heart.at, kind: HEART },
      ],
      ways: [
        ...spokes.map((path) => ({ kind: 'road' as const, path })),
        ...rim.map((path) => ({ kind: 'path' as const, path })),
      ],
      groundAt(at) {
        if ([heart, ...seats].some((seat) => distance(seat.at, at) < seat.radius)) return 'settlement'
        return [...spokes, ...rim].some((path) => distanceToPath(at, path) < 12) ? 'plains' : 'barren'
      },
    }
  },
}

const unclaimed = realmStyle(web)

/** The campaign's own courts take the seats, and then the knots between them. No seat is named after a secret one. */
export const webStyle: MapStyle = {
  ...unclaimed,
  propose(plan, campaign, opener) {
    const proposal = unclaimed.propose(plan, campaign, opener)
    const courts = [...campaign.courts.values()].filter(({ kind }) => kind === 'court')
    proposal.places.slice(0, -1).forEach((place, index) => {
      const court = courts[index]
      if (court)
        Object.assign(place, {
          name: court.revealed ? `Seat of ${court.name.replace(/^The /, 'the ')}` : place.name,
          icon: SEAT.icon,
          notes: SEAT.notes,
          courtId: court.id,
        })
    })
    return proposal
  },
}
