import type { Campaign, Location } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'

type Locations = Campaign['locations']

const LAID_OUT = ['id', 'name', 'spiritName', 'icon', 'face', 'parentId', 'pin'] as const

/** What decides where and how a location stands in the tree and on the map. */
export type Place = Pick<Location, (typeof LAID_OUT)[number]>

function sameLayout(before: Locations, after: Locations): boolean {
  if (before.size !== after.size) return false
  const earlier = before.values()
  for (const location of after.values()) {
    const old = earlier.next().value
    if (old !== location && LAID_OUT.some((field) => old?.[field] !== location[field])) return false
  }
  return true
}

let latest: Locations = new Map()

/**
 * The same table for as long as edits leave every `Place` as it was, so that trees and clusters outlive
 * them. Any other field of its records may be out of date.
 */
export const steadyPlaces = byIdentity(
  (locations: Locations): Locations => (latest = sameLayout(latest, locations) ? latest : locations),
)
