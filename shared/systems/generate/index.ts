export { rolledSheet, withBlanksRolled } from './blanks'
export * from './mortal'
export { motifOf, type MotifId } from './motifs'
export * from './spirit'
