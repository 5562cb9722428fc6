export type { Feature, View } from './contributions'
export { routeTo, tableIcon, useQueryValue } from './records'
