import { Ghost, Map, MapPin, Pentagon, ScrollText, User } from '@lucide/vue'
import type { Component } from 'vue'
import { NOUNS, type Campaign } from '@shared/campaign'
import type { LinkedTable, Target } from '@shared/notes'
import { capitalise } from '@shared/text'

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
  const record = campaign[table].get(id)
  if (!record) return ''
  const placeId = 'parentId' in record ? record.parentId : 'locationId' in record ? record.locationId : null
  const place = 'mapId' in record ? campaign.maps.get(record.mapId) : campaign.locations.get(placeId ?? '')
  const tags = 'tags' in record ? record.tags.slice(0, 2).join(', ') : ''
  return [capitalise(NOUNS[table]), place?.name ?? tags].filter(Boolean).join(' · ')
}
