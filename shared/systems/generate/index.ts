export { rolledSheet, withBlanksRolled } from './blanks'
export type { MotifId } from './motif'
export { motifOf } from './motifs'
export * from './spirit'
