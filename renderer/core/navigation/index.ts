export { STATBLOCK, UNDER_NOTES, type Feature, type View } from './contributions'
export { routeTo, tableIcon, useQueryValue } from './records'
export { justMade, useNewRecord } from './new-record'
