import { Circle, MultiPolygon, type Geometry } from 'ol/geom'
import type { Point, Polygons, Shape } from '@shared/campaign'
import { closeRing, toPolygons } from '@shared/base/geometry'

export const toGeometry = (shape: Shape): Geometry =>
  shape.kind === 'circle'
    ? new Circle(shape.center, shape.radius)
    : new MultiPolygon(toPolygons(shape).map((rings) => rings.map(closeRing)))

/** The shape's rings are still closed, and may cross themselves. */
export const toShape = (geometry: Geometry): Shape =>
  geometry instanceof Circle
    ? { kind: 'circle', center: geometry.getCenter() as Point, radius: geometry.getRadius() }
    : { kind: 'polygon', polygons: (geometry as MultiPolygon).getCoordinates() as Polygons }
