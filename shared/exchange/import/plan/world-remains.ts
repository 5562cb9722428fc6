import { removalsIn, type Campaign, type CampaignMap, type Id, type MapSource } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import type { Batch } from '../batch'
import { digest } from './told'
import { idAt, trashedIds } from './world-numbers'

type Told = MapSource['told']

/** The key that a place or note had in its world's file, which its id ends with. */
const keyIn = (id: Id): string | undefined => /-((?:burg|marker)-\d+|note-.+?)(?:-v\d+)?$/.exec(id)?.[1]

const sourced = (maps: Iterable<CampaignMap>): { id: Id; name?: string }[] =>
  [...maps].flatMap(({ id, source: { told = {} } = {} }) =>
    Object.entries(told).map(([key, { name }]) => ({ id: idAt(id, told, key), name })),
  )

/** Whether a map has an id, or a deleted one has left records whose ids begin with it. */
export const isSpent = (campaign: Campaign, mapId: Id): boolean =>
  campaign.maps.has(mapId) ||
  [...trashedIds(campaign), ...campaign.locations.keys(), ...campaign.notes.keys()].some((id) =>
    `${String(id)}-`.startsWith(`${mapId}-`),
  )

/** Places and notes outlive their map. When its world comes again, it takes back those of its numbers and names. */
export function remainsOf(campaign: Campaign, batch: Batch): Told {
  const deletedMaps = [...campaign.trash.values()]
    .flatMap(removalsIn)
    .flatMap(({ table, before }) => (table === 'maps' ? [before as CampaignMap] : []))
  const lastNames = new Map(sourced(deletedMaps).map(({ id, name }) => [id, name]))
  const held = new Set(sourced(campaign.maps.values()).map(({ id }) => id))
  const unpinned = [...campaign.locations.values()].filter(({ pin }) => !pin)
  const left = groupBy(
    [...unpinned, ...campaign.notes.values()].filter(({ id }) => !held.has(id)),
    ({ id }) => keyIn(id),
  )
  const told: Told = {}
  for (const { id: key = '', values } of [...batch.locations, ...(batch.notes ?? [])]) {
    const same = left
      .get(key)
      ?.find(({ id, name }) => name === values.name || lastNames.get(id) === digest(values.name))
    if (same) told[key] = { id: same.id }
  }
  return told
}
