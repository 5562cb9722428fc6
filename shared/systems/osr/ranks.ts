import { z } from 'zod'
import { fold } from '@shared/base/text'

export const RANKS = ['Common', 'Uncommon', 'Knight', 'Lower Nobility', 'Higher Nobility', 'Royal'] as const
export type Rank = (typeof RANKS)[number]

export const POWER_DICE: Record<Rank, string> = {
  Common: '1',
  Uncommon: '2',
  Knight: '1d3+1',
  'Lower Nobility': '1d4+2',
  'Higher Nobility': '1d6+2',
  Royal: '1d8+2',
}

/** From 1 for Common to 6 for Royal. */
export const rankNumber = (rank: Rank): number => RANKS.indexOf(rank) + 1

export const rankAt = (number: number): Rank => RANKS[Math.max(0, number - 1)] ?? 'Royal'

/** Takes a rank's name in any letter case, or its number. */
export const rankField = z
  .preprocess(
    (typed) => {
      const text = fold(String(typed ?? ''))
      return RANKS.find((rank) => [fold(rank), String(rankNumber(rank))].includes(text)) ?? (text || null)
    },
    z.enum(RANKS, `must be one of ${RANKS.join(', ')}`).nullable(),
  )
  .default(null)
