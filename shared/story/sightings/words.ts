import type { Campaign, Sighting } from '@shared/campaign'

const CROSSED: Record<Sighting['level'], string> = {
  presence: 'is felt',
  apparition: 'appears',
  manifestation: 'manifests',
}

/** One line for the GM: "The Miller appears at the Weir". */
export function sightingHeadline(campaign: Campaign, { spiritId, locationId, level }: Sighting): string {
  const place = campaign.locations.get(locationId)
  return `${campaign.spirits.get(spiritId)?.name ?? 'A spirit'} ${CROSSED[level]}${place ? ` at ${place.name}` : ''}`
}
