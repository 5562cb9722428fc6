import type { CampaignMap, Draft, ImageRef, InputOf } from '@shared/campaign'

type NewMap = Omit<InputOf<'maps'>, 'id'>

const LONG_SIDE = 1000
/** Proportions that differ by less than this are the same picture, rounded to whole pixels. */
const SAME_PROPORTIONS = 0.01

export function imageMap(name: string, image: ImageRef): NewMap {
  const units = (pixels: number): number => (LONG_SIDE * pixels) / Math.max(image.width, image.height)
  return {
    name,
    width: units(image.width),
    height: units(image.height),
    background: { kind: 'image', image },
  }
}

/** Whether an image would have to be stretched to cover the map. */
export const isStretched = (map: CampaignMap, image: ImageRef): boolean =>
  Math.abs(image.width / image.height / (map.width / map.height) - 1) > SAME_PROPORTIONS

/** Moves nothing. Only a map with nothing on it takes the proportions of its new image. */
export function replaceImage(draft: Draft, map: CampaignMap, image: ImageRef): CampaignMap {
  const { locations, zones, settings } = draft.campaign
  const placed = [...[...locations.values()].map(({ pin }) => pin), ...zones.values(), settings.scene.party]
  const bare =
    !map.spiritImage && map.fog.strokes.length === 0 && !placed.some((each) => each?.mapId === map.id)
  return draft.update('maps', map.id, {
    background: { kind: 'image', image },
    ...(bare && { height: (map.width * image.height) / image.width }),
  })
}
