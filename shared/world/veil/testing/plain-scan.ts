import { contains } from '@shared/base/geometry'
import { readSite, siteOfLocation, type World } from '..'

/** Readings with no index and no cache: every zone is tested at every pin. */
export function plainScan(world: World) {
  const zones = [...world.zones.values()]
  return (id: string, time?: number) =>
    readSite(
      world,
      siteOfLocation(world, id, undefined, ({ mapId, at }) =>
        zones.filter((zone) => zone.mapId === mapId && contains(zone.shape, at)),
      ),
      time,
    )
}
