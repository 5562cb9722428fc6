export { rolledSheet, withBlanksRolled } from './blanks'
export { motifOf, type MotifId } from './motifs'
export * from './spirit'
