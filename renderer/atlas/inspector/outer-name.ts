import type { Campaign, Id } from '@shared/campaign'

/** The place around a location, or else its map, to tell it from others of the same name. */
export function outerName({ locations, maps }: Campaign, id: Id): string {
  const location = locations.get(id)
  return (locations.get(location?.parentId ?? '') ?? maps.get(location?.pin?.mapId ?? ''))?.name ?? ''
}
