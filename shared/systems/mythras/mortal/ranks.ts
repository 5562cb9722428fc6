export const CULT_RANKS = ['Follower', 'Spirit Worshipper', 'Shaman', 'High Shaman'] as const
export type CultRank = (typeof CULT_RANKS)[number]

/** Each rank learns the next of these. */
export const TRANCES = [
  'Observe spirits',
  'Converse with spirits',
  'Project self or draw a spirit',
  'Drag souls',
] as const
export type Trance = (typeof TRANCES)[number]

const TIMES = ['1 hour', '1 minute', '1 round', '1 Action'] as const
type PreparationTime = (typeof TIMES)[number]

/** A newly learnt trance takes an hour, and each further rank, like a critical roll, is a step quicker. */
export function preparationTime(
  rank: CultRank | null,
  trance: Trance,
  critical = false,
): PreparationTime | undefined {
  const practice = rank ? CULT_RANKS.indexOf(rank) - TRANCES.indexOf(trance) : -1
  return practice < 0 ? undefined : TIMES[Math.min(TIMES.length - 1, practice + Number(critical))]
}

/** The share of CHA that an animist can hold in bound spirits. */
export const quartersOfCha = (rank: CultRank): number => CULT_RANKS.indexOf(rank) + 1
