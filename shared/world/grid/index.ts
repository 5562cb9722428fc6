export * from './grid'
export * from './numbers'
export * from './painting'
