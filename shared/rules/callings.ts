import type { JsonFields } from '@shared/campaign'
import type { Random } from '@shared/base/dice'

/** What a generated mortal does for a living. Each rule system says what that means on a sheet. */
export const CALLINGS = ['villager', 'priest', 'rival shaman', 'medium'] as const
export type Calling = (typeof CALLINGS)[number]

/** How far a mortal has come in a calling. A strength counts from 1. */
export const STANDINGS = ['Novice', 'Seasoned', 'Master'] as const

export interface MortalSheetRequest {
  calling: Calling
  /** A place in `STANDINGS`. */
  strength: number
  /** Fields to keep as they are. The rest are rolled to fit them. */
  locked: JsonFields
}

/** A class level or Hit Dice. A villager never has more than one. */
export const levelOf = ({ calling, strength }: MortalSheetRequest, random: Random): number =>
  calling === 'villager' ? 1 : 3 * strength - random.int(0, 2)
