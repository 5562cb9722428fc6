import { countBy, minBy } from 'es-toolkit'
import { COURT_COLOURS, type Campaign, type Court } from '@shared/campaign'

/** Of middling lightness, so that each shows on parchment and on the dark spirit face. */
const INKS: Record<Court['colour'], string> = {
  plum: '#a347ba',
  russet: '#d2561e',
  cobalt: '#3a6fe0',
  moss: '#5c8f22',
  rose: '#e0457f',
  ochre: '#b98900',
  teal: '#0e9488',
  slate: '#74808f',
}

export const inkOfCourt = ({ colour }: Court): string => INKS[colour]

/** The colour that the fewest courts have. */
export function freshCourtColour({ courts }: Campaign): Court['colour'] {
  const uses = countBy([...courts.values()], ({ colour }) => colour)
  return minBy(COURT_COLOURS, (colour) => uses[colour] ?? 0)
}
