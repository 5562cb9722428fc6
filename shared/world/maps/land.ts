import type { CampaignMap, ImageRef, Land, MapBackground, RegionsBackground } from '@shared/campaign'

/** A map, or as much of one as a file gives. */
interface Drawing {
  background?: RegionsBackground | { kind: Exclude<MapBackground['kind'], 'regions'> } | null
  width: number
  height: number
}

/** The land of a map that is drawn from a generator's regions. */
export const drawnLand = ({ background, width, height }: Drawing): Land | undefined =>
  background?.kind === 'regions' ? { ...background, width, height } : undefined

/** The fields that give a map an image. An imported world's land stays under it, since travel goes by that. */
export function withImage(map: CampaignMap, image: ImageRef): Pick<CampaignMap, 'background' | 'land'> {
  const land = map.source && drawnLand(map)
  return { background: { kind: 'image', image }, ...(land && { land }) }
}
