import type { Id, Minutes, VeilChange } from '@shared/campaign'
import { byIdentity } from '@shared/memo'
import type { World } from './world'

const byPlace = byIdentity((changes: World['veilChanges']) => {
  const groups = new Map<Id | null, VeilChange[]>()
  for (const change of [...changes.values()].sort((a, b) => a.start - b.start)) {
    const place = change.locationId ?? change.zoneId
    if (!groups.get(place)?.push(change)) groups.set(place, [change])
  }
  return groups
})

const NONE: readonly VeilChange[] = []

/** The changes recorded at one location or zone, earliest first. */
export const changesAt = ({ veilChanges }: World, placeId: Id): readonly VeilChange[] =>
  byPlace(veilChanges).get(placeId) ?? NONE

/** What a change adds to the DC at a time: 0 before it starts and from its end on. */
export function worthOf({ amount, start, duration, fading }: VeilChange, time: Minutes): number {
  if (time < start) return 0
  if (duration === null) return amount
  const remaining = start + duration - time
  if (remaining <= 0) return 0
  return fading ? Math.sign(amount) * Math.ceil((Math.abs(amount) * remaining) / duration) : amount
}

/** Every minute at which a change's worth moves. */
export function turnsOf({ amount, start, duration, fading }: VeilChange): Minutes[] {
  if (duration === null) return [start]
  const levels = fading ? Math.abs(amount) : 1
  const drops = Array.from(
    { length: levels },
    (_, left) => start + duration - Math.floor((left * duration) / levels),
  )
  return [start, ...drops]
}
