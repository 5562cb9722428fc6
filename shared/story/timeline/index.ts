export * from './concerns'
export * from './entries'
export * from './history'
export * from './rows'
