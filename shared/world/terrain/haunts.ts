import type { Point, Terrain } from '@shared/campaign'
import type { Namer } from './place-names'
import type { ProposedPlace, ProposedZone } from './style'

/** A kind of site where the Veil is thin. */
export interface Haunt extends Pick<ProposedPlace, 'icon' | 'notes' | 'secrets'> {
  names: string[]
  /** The ground that it is found on. */
  on: Terrain[]
  veil: Omit<ProposedZone, 'shape'>
}

const OPEN: Terrain[] = ['plains', 'hills', 'desert', 'barren']
const BY_NIGHT = { kind: 'night' } as const

export const HAUNTS: Haunt[] = [
  {
    icon: 'grave',
    names: ['* Barrows', 'The * Mounds'],
    on: OPEN,
    notes: 'Low mounds in a row. Animals will not rest on them.',
    secrets: 'One mound was robbed, and its owner is counting what is left.',
    veil: { name: 'Restless ground', shift: -4, terrain: 'burial ground' },
  },
  {
    icon: 'stones',
    names: ['The * Stones', 'The * Ring'],
    on: [...OPEN, 'marsh'],
    notes: 'A ring of leaning stones. No two people count the same number.',
    secrets: 'The ring is a meeting place, and the next meeting is overdue.',
    veil: { name: 'The stones wake', shift: -5, sacred: true, condition: BY_NIGHT },
  },
  {
    icon: 'ruin',
    names: ['Old *stow', '* Abbey'],
    on: [...OPEN, 'forest', 'marsh'],
    notes: 'Roofless walls, with one doorstep still swept clean.',
    secrets: 'Its people left in a single night, and one was left behind.',
    veil: { name: 'Old grief', shift: -3, terrain: 'ruins' },
  },
  {
    icon: 'forest',
    names: ['The * Grove'],
    on: ['forest'],
    notes: 'Rags and small bells hang from the oldest tree.',
    secrets: 'Each rag is a promise. The tree knows which were broken.',
    veil: { name: 'The hush', shift: -3, sacred: true },
  },
  {
    icon: 'water',
    names: ['* Pool', 'The * Drowning'],
    on: ['marsh'],
    notes: 'Still, black water. Lights cross it after dusk.',
    secrets: 'It was given a life each year, until the custom lapsed.',
    veil: { name: 'Marsh lights', shift: -4, condition: BY_NIGHT },
  },
  {
    icon: 'cave',
    names: ['* Hole', 'The * Throat'],
    on: ['hills', 'mountains'],
    notes: 'The cave breathes out at dawn and in at dusk.',
    secrets: 'Its echo answers in the voices of those who never came out.',
    veil: { name: 'Cold breath', shift: -3 },
  },
  {
    icon: 'battle',
    names: ['* Field'],
    on: ['plains', 'desert', 'barren'],
    notes: 'The ground still gives up buckles and teeth.',
    secrets: 'Nobody told the losing side that it was over.',
    veil: { name: 'The long retreat', shift: -3, terrain: 'burial ground', condition: BY_NIGHT },
  },
]

export function hauntAt(
  { names, icon, notes, secrets, veil }: Haunt,
  at: Point,
  radius: number,
  named: Namer,
): { place: ProposedPlace; zone: ProposedZone } {
  const name = named(names)
  return {
    place: { name, icon, notes, secrets, at, tags: ['haunted'] },
    zone: {
      ...veil,
      shape: { kind: 'circle', center: at, radius },
    },
  }
}
