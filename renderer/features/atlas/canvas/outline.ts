import type { Point, Route, Zone } from '@shared/campaign'
import {
  addCornerAfter,
  bearing,
  between,
  handlesOf,
  moveHandle,
  stepFrom,
  translate,
  withoutCorner,
} from '@shared/base/geometry'
import type { useTools } from '../state/tools'

type Tools = ReturnType<typeof useTools>

/** A zone or a line, as something to move and reshape. Each call is one edit. */
export interface Outline {
  handles: Point[]
  /** Whether corners can be added and removed, as a circle's cannot. */
  hasCorners: boolean
  slide(by: Point): void
  move(handle: Point, to: Point): void
  /** Returns where the new corner lies. One that has no next to share the way with lies `reach` further on. */
  addAfter(handle: Point, reach: number): Point | undefined
  remove(handle: Point): void
}

export function zoneOutline(zone: Zone, { reshape }: Tools): Outline {
  const { shape } = zone
  const handles = handlesOf(shape)
  return {
    handles,
    hasCorners: shape.kind === 'polygon',
    // Cells stay on their grid.
    slide: (by) => shape.kind !== 'cells' && reshape(zone, translate(shape, by)),
    move: (handle, to) => reshape(zone, moveHandle(shape, handle, to)),
    addAfter(handle) {
      const longer = addCornerAfter(shape, handle)
      reshape(zone, longer)
      return handlesOf(longer)[handles.indexOf(handle) + 1]
    },
    remove: (handle) => reshape(zone, withoutCorner(shape, handle)),
  }
}

export const slidPath = (path: Point[], [right, up]: Point): Point[] =>
  path.map(([x, y]) => [x + right, y + up])

export function routeOutline(route: Route, { reroute }: Tools): Outline {
  const { path } = route
  return {
    handles: path,
    hasCorners: true,
    slide: (by) => reroute(route, slidPath(path, by)),
    move: (handle, to) => reroute(route, path.with(path.indexOf(handle), to)),
    addAfter(handle, reach) {
      const at = path.indexOf(handle)
      const next = path[at + 1]
      const added = next
        ? between(handle, next, 0.5)
        : stepFrom(handle, bearing(path[at - 1] ?? handle, handle), reach)
      reroute(route, path.toSpliced(at + 1, 0, added))
      return added
    },
    remove: (handle) => reroute(route, path.toSpliced(path.indexOf(handle), 1)),
  }
}
