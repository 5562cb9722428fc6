import { upperFirst } from 'es-toolkit'
import { NOUNS, type Being, type Campaign, type Location, type Zone } from '@shared/campaign'
import { cellName } from '@shared/world/grid'
import type { Target } from '@shared/world/prose'

/** "Spirit · Marrow Fen": enough to tell namesakes apart. */
export function describeTarget(campaign: Campaign, { table, id }: Pick<Target, 'table' | 'id'>): string {
  const record: Partial<Omit<Location, 'id'> & Pick<Being, 'locationId'> & Pick<Zone, 'mapId'>> =
    campaign[table].get(id) ?? {}
  const place =
    campaign.maps.get(record.mapId) ?? campaign.locations.get(record.parentId ?? record.locationId)
  const tags = record.tags?.slice(0, 2).join(', ')
  return [upperFirst(NOUNS[table]), place?.name ?? tags, cellName(campaign, record.pin ?? null)]
    .filter(Boolean)
    .join(' · ')
}
