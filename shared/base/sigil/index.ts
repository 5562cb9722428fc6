export { chanceFrom } from './chance'
export { drawSigil, MASK_FRAME, sigilSvg, type Sigil, type SigilDesign } from './draw'
export { FAMILIES, type FamilyId } from './families'
export { SIGIL_SIDE } from './shapes'
