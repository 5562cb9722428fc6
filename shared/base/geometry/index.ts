export * from './handles'
export * from './lines'
export * from './repair'
export * from './shapes'
