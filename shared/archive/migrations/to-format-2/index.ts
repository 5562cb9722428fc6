import { inOrder } from '../stored'
import { endedFromTags } from './ended'
import { repeatingDebts } from './repeating-debts'

/** Each part is one change to what is stored, in a file of its own. They run from the top down. */
export const toFormat2 = inOrder([endedFromTags, repeatingDebts])
