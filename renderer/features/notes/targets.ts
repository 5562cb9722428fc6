import { Ghost, Map, MapPin, Pentagon, ScrollText, User } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import type { Component } from 'vue'
import { NOUNS, type Being, type Campaign, type Location, type Zone } from '@shared/campaign'
import type { LinkedTable, Target } from '@shared/world/prose'

export const TARGET_ICONS: Record<LinkedTable, Component> = {
  locations: MapPin,
  spirits: Ghost,
  mortals: User,
  notes: ScrollText,
  zones: Pentagon,
  maps: Map,
}

/** "Spirit · Marrow Fen": enough to tell namesakes apart. */
export function describeTarget(campaign: Campaign, { table, id }: Pick<Target, 'table' | 'id'>): string {
  const record: Partial<Location & Being & Zone> = campaign[table].get(id) ?? {}
  const place =
    campaign.maps.get(record.mapId) ?? campaign.locations.get(record.parentId ?? record.locationId)
  const tags = record.tags?.slice(0, 2).join(', ')
  return [upperFirst(NOUNS[table]), place?.name ?? tags].filter(Boolean).join(' · ')
}
