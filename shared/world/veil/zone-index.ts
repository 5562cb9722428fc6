import Flatbush from 'flatbush'
import type { Id, Pin, Zone } from '@shared/campaign'
import { area, bounds, contains } from '@shared/base/geometry'
import { byIdentity, byValue } from '@shared/base/memo'
import type { World } from './world'

/** Every zone that covers a spot, in the order of the campaign's table. */
export type ZoneFinder = (pin: Pin) => Zone[]

export const areaOf = byIdentity((zone: Zone) => area(zone.shape))
export const zoneBounds = byIdentity((zone: Zone) => bounds(zone.shape))

/** Areas that differ only by rounding are equal, so that a moved copy of a zone ties with it. */
export const isSmaller = (a: Zone, b: Zone): boolean => areaOf(a) < areaOf(b) * (1 - 1e-9)

function indexed(zones: Zone[]): ZoneFinder {
  if (zones.length === 0) return () => []
  const index = new Flatbush(zones.length)
  for (const zone of zones) index.add(...zoneBounds(zone))
  index.finish()
  return ({ at }) =>
    index
      .search(at[0], at[1], at[0], at[1], (found) => contains((zones[found] as Zone).shape, at))
      .sort((a, b) => a - b)
      .map((found) => zones[found] as Zone)
}

/** One index for each map, built when first asked for and kept until a zone is edited. */
export const zoneFinder = byIdentity((zones: World['zones']): ZoneFinder => {
  const finderOf = byValue(Infinity, (mapId: Id) =>
    indexed([...zones.values()].filter((zone) => zone.mapId === mapId)),
  )
  return (pin) => finderOf(pin.mapId)(pin)
})
