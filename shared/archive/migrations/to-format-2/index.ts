import { inOrder } from '../stored'

/** Each part is one change to what is stored, in a file of its own. They run from the top down. */
export const toFormat2 = inOrder([])
