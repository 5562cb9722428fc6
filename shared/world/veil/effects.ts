import type { Zone } from '@shared/campaign'
import { changesAt } from './changes'
import type { World } from './world'
import { isSmaller } from './zone-index'

/**
 * For zones listed largest first, a text that is the same for those that do the same to a reading, whatever they
 * are called. A zone with changes of its own, or one that ties with another for size, is like no other.
 */
export function effectsOf(world: World, zones: Zone[]): (string | undefined)[] {
  return zones.map((zone, index) => {
    const [larger, smaller] = [zones[index - 1], zones[index + 1]]
    const ties = (larger && !isSmaller(zone, larger)) || (smaller && !isSmaller(smaller, zone))
    if (ties || changesAt(world, zone).length > 0) return undefined
    const { base, shift, dark, holy, sacred, condition, terrain, mana } = zone
    return JSON.stringify([base, shift, dark, holy, sacred, condition, terrain, mana])
  })
}
