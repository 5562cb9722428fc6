export type { Feature, View } from './contributions'
export { routeTo, useQueryValue } from './records'
