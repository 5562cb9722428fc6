export { addCornerAfter, handlesOf, moveHandle, withoutCorner } from './handles'
export { polygonShape } from './repair'
export {
  area,
  bounds,
  boundsOfPoints,
  closeRing,
  contains,
  distance,
  distanceToEdge,
  distanceToOutline,
  eachEdge,
  signedArea,
  toPolygons,
  translate,
  type Bounds,
  type Ring,
} from './shapes'
