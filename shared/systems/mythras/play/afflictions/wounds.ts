import { rollOne, type Procedure } from '@shared/rules'
import { valueOf } from '../../attributes'
import type { BODY_PARTS } from '../../mortal/profile'
import type { Actor } from '../actor'

/** A human body, with the highest d20 roll that strikes each location. */
export const LOCATIONS = [
  { name: 'right leg', part: 'leg', upTo: 3 },
  { name: 'left leg', part: 'leg', upTo: 6 },
  { name: 'abdomen', part: 'abdomen', upTo: 9 },
  { name: 'chest', part: 'chest', upTo: 12 },
  { name: 'right arm', part: 'arm', upTo: 15 },
  { name: 'left arm', part: 'arm', upTo: 18 },
  { name: 'head', part: 'head', upTo: 20 },
] as const satisfies { name: string; part: keyof typeof BODY_PARTS; upTo: number }[]
export type HitLocation = (typeof LOCATIONS)[number]

export const CHEST = LOCATIONS[3]

const hitPointsOf = (actor: Actor, { part }: HitLocation): number => actor.number(`${part}HitPoints`)

export function woundOf(actor: Actor, location: HitLocation, lost: number): 'minor' | 'serious' | 'major' {
  const full = hitPointsOf(actor, location)
  // A curse brings a major wound nearer only by as much as it takes away.
  const natural = (actor.mortal && valueOf(actor.mortal, `${location.part}HitPoints`)) ?? full
  if (lost >= full + Math.max(full, natural)) return 'major'
  return lost >= full ? 'serious' : 'minor'
}

const locationAt = (d20: number): HitLocation => LOCATIONS.find(({ upTo }) => d20 <= upTo) ?? CHEST

export function* rollLocation(): Procedure<HitLocation> {
  return locationAt(yield* rollOne('Hit location', '1d20', { outcome: (d20) => locationAt(d20).name }))
}

export const wounded = (
  wounds: Record<string, number>,
  { name }: HitLocation,
  damage: number,
): Record<string, number> =>
  Object.fromEntries(
    Object.entries({ ...wounds, [name]: (wounds[name] ?? 0) + damage }).filter(([, lost]) => lost > 0),
  )
