export * from './digest'
export { recordSightings } from './record'
export { nextManifestation, sightingsBetween } from './stirring'
export * from './words'
