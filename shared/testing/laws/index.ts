export * from './edits'
export * from './full-campaign'
export * from './meaning'
export * from './sequences'
