import { counted } from '@shared/base/text'
import type { Exporter } from '../exporter'

/** Adds what every statblock format has in common. */
export const statblockExporter = (format: Omit<Exporter, 'noun' | 'title'>): Exporter => ({
  ...format,
  subject: { id: 'statblocks', label: 'Statblocks' },
  options: ['spirits', 'system', ...(format.options ?? [])],
  noun: (count) => (count > 0 ? counted(count, 'statblock') : 'statblocks'),
  title: ({ campaign, spirits, locationId }) =>
    spirits.length === 1
      ? spirits[0]?.name
      : `${(campaign.locations.get(locationId) ?? campaign.settings).name} spirits`,
})
