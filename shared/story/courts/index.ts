export * from './members'
export * from './relations'
export * from './territory'
