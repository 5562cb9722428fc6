export { blocksOf, wordsOf, type Block, type Run } from './blocks'
export { parseNote, type Piece } from './tree'
