export type { Feature, View } from './contributions'
export { tableIcon } from './icons'
export { routeTo, useQueryValue } from './records'
