export * from './pins'
export * from './sessions'
