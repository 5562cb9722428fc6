export { blocksOf, textOfRuns, type Block, type Run } from './blocks'
export { parseNote, type Piece } from './tree'
