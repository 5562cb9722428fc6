import type { Campaign, Id, Point } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import type { Incoming } from '../batch'

const pathKey = (path: Point[] = []): string =>
  path
    .flat()
    .map((length) => length.toPrecision(9))
    .join()

/**
 * Most lines have no name to be matched by. One with no id is the line that already runs that way, whatever the GM
 * has called it since; failing that, one with no name is new.
 */
export function identifyRoutes(
  rows: Incoming<'routes'>[],
  { routes }: Campaign,
  mapId: Id,
  makeId: (name: string) => Id,
): Incoming<'routes'>[] {
  const claimed = new Set(rows.map(({ id }) => id))
  const free = [...routes.values()].filter((route) => route.mapId === mapId && !claimed.has(route.id))
  const byPath = groupBy(free, ({ path }) => pathKey(path))
  return rows.map((row, index) => {
    const { name, path } = row.values
    const id =
      row.id ??
      byPath.get(pathKey(path))?.shift()?.id ??
      (name ? undefined : makeId(`${mapId} line ${index + 1}`))
    return { ...row, id, values: { ...row.values, name: name || (routes.get(id)?.name ?? '') } }
  })
}
