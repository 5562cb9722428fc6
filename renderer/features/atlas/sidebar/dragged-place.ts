/** The type under which a dragged row of the places tree carries its location's id. */
export const DRAGGED_PLACE = 'application/x-veilkeeper-location'
