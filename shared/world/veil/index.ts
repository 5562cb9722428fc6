export { changesAt, worthOf } from './changes'
export * from './colour'
export * from './describe'
export * from './forecast'
export * from './house'
export * from './odds'
export * from './reading'
export {
  NOWHERE,
  pointReadIn,
  siteOfLocation,
  siteOfMap,
  siteOfPoint,
  siteOfZone,
  type Side,
  type Site,
} from './site'
export { timeline, type Stretch } from './timeline'
export * from './topics'
export * from './world'
