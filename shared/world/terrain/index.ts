export type { Relief } from './relief'
export type { River } from './rivers'
export * from './terrain'
