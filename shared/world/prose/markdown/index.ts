export { blocksOf, textOfRuns, type Block, type Run } from './blocks'
export { replaceFileLinks } from './file-links'
export { parseNote, type Piece } from './tree'
