export { inSight, type RevealableTable } from './allow-list'
export * from './player-edition'
export * from './player-view'
export * from './statblock'
