export type { Feature, View } from './contributions'
export { routeTo, tableIcon, useQueryValue } from './records'
export { justMade, useNewRecord } from './new-record'
