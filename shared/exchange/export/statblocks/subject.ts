import { counted } from '@shared/base/text'
import type { Exporter } from '../exporter'
import { beingsOf, tableIn } from '../format'

/** Adds what every statblock format has in common. */
export const statblockExporter = (format: Omit<Exporter, 'noun' | 'title'>): Exporter => ({
  ...format,
  subject: { id: 'statblocks', label: 'Statblocks' },
  options: ['spirits', 'system', ...(format.options ?? [])],
  noun: (count) => (count > 0 ? counted(count, 'statblock') : 'statblocks'),
  title: (request) => {
    const { locations, settings } = request.campaign
    const [first, second] = beingsOf(request)
    return first && !second
      ? first.name
      : `${(locations.get(request.locationId) ?? settings).name} ${tableIn(request)}`
  },
})
