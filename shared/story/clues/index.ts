export * from './find'
export * from './sources'
