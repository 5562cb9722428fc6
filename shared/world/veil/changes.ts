import { range } from 'es-toolkit'
import type { Id, Location, Minutes, VeilChange, Zone } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import type { World } from './world'

const byPlace = byIdentity((changes: World['veilChanges']) => {
  const inOrder = [...changes.values()].sort((a, b) => a.start - b.start)
  return {
    locations: groupBy(inOrder, ({ locationId }) => locationId),
    zones: groupBy(inOrder, ({ zoneId }) => zoneId),
  }
})

const NONE: readonly VeilChange[] = []

/** An imported location and zone may share an id. */
export const placeTable = (place: Location | Zone): 'locations' | 'zones' =>
  'shape' in place ? 'zones' : 'locations'

/** The changes recorded at one location or zone, earliest first. */
export const changesAt = ({ veilChanges }: World, place: Location | Zone): readonly VeilChange[] =>
  byPlace(veilChanges)[placeTable(place)].get(place.id as Id) ?? NONE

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
  const drops = range(levels).map((left) => start + duration - Math.floor((left * duration) / levels))
  return [start, ...drops]
}
