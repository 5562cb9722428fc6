export * from './find'
export * from './sources'
export * from './truths'
