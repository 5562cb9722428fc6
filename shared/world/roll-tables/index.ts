export * from './attached'
export { chancesOf, faultsOf } from './coverage'
export {
  chosenTable,
  namedTable,
  pageOf,
  tablesOn,
  fragmentToAttach,
  type NamedTable,
  type Page,
  type Sources,
} from './find'
export { diceLabel, rollTableOf, type Cell, type RollTable, type Row } from './read'
export { forReading, inOneLine, logLinesOf, plainWords, rollOn, type TableRoll } from './roll'
export type { Words } from './words'
