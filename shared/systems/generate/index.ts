export { rolledSheet, withBlanksRolled } from './blanks'
export * from './mortal'
export { isAkin, motifOf, type MotifId } from './motifs'
export * from './spirit'
