export { ISLE_SQUASH, islesOf, type Isle } from './adrift'
export { mirrorable, reflectionOf } from './mirror'
export {
  anywhere,
  chanceOf,
  raggedRing,
  SHEET,
  somewhereIn,
  winding,
  type Chance,
  type Disc,
} from './sketch'
export { tipOf, treeOf, type Limb, type Tree } from './tree'
export { CAVE_CELL, CAVE_GRID, cavesOf, depthAt, type Cavern, type Caves } from './underworld'
export { webOf, type Web } from './web'
