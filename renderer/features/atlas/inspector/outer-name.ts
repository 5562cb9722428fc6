import { placesOutward, type Campaign, type Id } from '@shared/campaign'

/** The place around a location, or else its map, to tell it from others of the same name. */
export function outerName(campaign: Campaign, id: Id): string {
  const [location, outer] = placesOutward(campaign, id)
  return (outer ?? (location?.pin && campaign.maps.get(location.pin.mapId)))?.name ?? ''
}
