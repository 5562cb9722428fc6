export * from './handles'
export * from './repair'
export * from './shapes'
