import type { Campaign, CampaignMap, Draft, Id, ImageRef, InputOf, Point } from '@shared/campaign'
import { zoneBounds } from '@shared/world/veil'
import { withImage } from './land'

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

/** Points that between them enclose all that lies on a map: its pins, zones, lines and the party. */
export function pointsOn({ locations, zones, routes, settings }: Campaign, mapId: Id): Point[] {
  const pins = [...[...locations.values()].map(({ pin }) => pin), settings.scene.party]
  return [
    ...pins.flatMap((pin) => (pin?.mapId === mapId ? [pin.at] : [])),
    ...[...routes.values()].flatMap((route) => (route.mapId === mapId ? route.path : [])),
    ...[...zones.values()].flatMap((zone): Point[] => {
      const [left, bottom, right, top] = zoneBounds(zone)
      return zone.mapId === mapId
        ? [
            [left, bottom],
            [right, top],
          ]
        : []
    }),
  ]
}

/** Whether nothing on a map would have to follow a change of its picture. */
export const isBare = (campaign: Campaign, map: CampaignMap): boolean =>
  !map.spiritImage && !map.grid && map.fog.strokes.length === 0 && pointsOn(campaign, map.id).length === 0

/** Moves nothing. Only a map with nothing on it takes the proportions of its new image. */
export function replaceImage(draft: Draft, map: CampaignMap, image: ImageRef): CampaignMap {
  return draft.update('maps', map.id, {
    ...withImage(map, image),
    ...(isBare(draft.campaign, map) && { height: (map.width * image.height) / image.width }),
  })
}
