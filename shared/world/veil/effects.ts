import { isEmptyObject } from 'es-toolkit'
import type { Zone } from '@shared/campaign'
import { changesAt } from './changes'
import type { World } from './world'
import { isSmaller } from './zone-index'

/**
 * What a zone does besides its base and shift, whatever it is called: nothing, for most. One with changes of its
 * own, or that ties with another for size, is like no other.
 */
function quirkOf(world: World, zones: Zone[], index: number): string {
  const zone = zones[index] as Zone
  const larger = zones[index - 1]
  const smaller = zones[index + 1]
  const ties = (larger && !isSmaller(zone, larger)) || (smaller && !isSmaller(smaller, zone))
  if (ties || changesAt(world, zone).length > 0) return `[${index}]`
  const { base, shift, dark, holy, sacred, condition, terrain, mana } = zone
  const isPlain = !dark && !holy && !sacred && !condition && !terrain && isEmptyObject(mana)
  return isPlain ? '' : JSON.stringify([base, shift, dark, holy, sacred, condition, terrain, mana])
}

/**
 * Takes zones, largest first. For some of them, by their places in that list, it then gives a text that is the
 * same wherever the reading is sure to be: plain zones add their shifts, and only the smallest one's base counts.
 * A place past the end of the list, such as a route's, is like no other.
 */
export function effectOfZones(world: World, zones: Zone[]): (some: number[]) => string {
  const quirks = zones.map((_, index) => quirkOf(world, zones, index))
  return (some) => {
    let effect = ''
    let shift = 0
    let hasBase = false
    for (let at = some.length - 1; at >= 0; at--) {
      const index = some[at] as number
      const zone = zones[index]
      if (!zone || quirks[index]) effect += quirks[index] ?? `[${index}]`
      else {
        shift += zone.shift
        if (!hasBase && zone.base !== null) effect += `(${zone.base})`
        hasBase ||= zone.base !== null
      }
    }
    return effect + shift
  }
}
