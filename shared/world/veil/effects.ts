import { isEmptyObject } from 'es-toolkit'
import type { VeilBase, Zone } from '@shared/campaign'
import { changesAt } from './changes'
import type { World } from './world'
import { isSmaller } from './zone-index'

/** What some zones do together: all up to the last that has a quirk, and then the plain ones. */
interface Effect {
  before: string
  base: VeilBase | null
  shift: number
}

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
 * For zones listed largest first, numbers what they do together, as each is laid on those before it. Ground with
 * the same number reads the same: plain zones add their shifts, and only the smallest one's base counts.
 * A shape past the end of the list, such as a route's band, is like no other.
 */
export function effectOfZones(world: World, zones: Zone[]): (effect: number, index: number) => number {
  const quirks = zones.map((_, index) => quirkOf(world, zones, index))
  const effects: Effect[] = []
  const numbers = new Map<string, number>()
  function numberOf(effect: Effect): number {
    const key = `${effect.before} ${effect.base} ${effect.shift}`
    if (!numbers.has(key)) numbers.set(key, effects.push(effect) - 1)
    return numbers.get(key) as number
  }
  numberOf({ before: '', base: null, shift: 0 })

  return (effect, index) => {
    const quirk = quirks[index] ?? `[${index}]`
    if (quirk) return numberOf({ before: effect + quirk, base: null, shift: 0 })
    const { before, base, shift } = effects[effect] as Effect
    const zone = zones[index] as Zone
    return numberOf({ before, base: zone.base ?? base, shift: shift + zone.shift })
  }
}
