import type { Campaign, Id, Point } from '@shared/campaign'
import { zoneBounds } from '@shared/world/veil'

/** Points that between them enclose all that lies on a map: its pins, zones, lines and the party. */
export function pointsOn({ locations, zones, routes, settings }: Campaign, mapId: Id): Point[] {
  const pins = [...[...locations.values()].map(({ pin }) => pin), settings.scene.party]
  return [
    ...pins.flatMap((pin) => (pin?.mapId === mapId ? [pin.at] : [])),
    ...[...routes.values()].flatMap((route) => (route.mapId === mapId ? route.path : [])),
    ...[...zones.values()].flatMap((zone): Point[] => {
      const [left, bottom, right, top] = zoneBounds(zone)
      return zone.mapId === mapId ? [[left, bottom], [right, top]] : []
    }),
  ]
}
