import type { Campaign, Spirit } from '@shared/campaign'
import type { RuleSystem, Statblock } from '@shared/rules'
import { statblockOf } from '@shared/systems'

export interface StatblockRequest {
  /** Already cut down to the player edition, if that is the one being made. */
  campaign: Campaign
  spirits: readonly Spirit[]
  /** Converts where a spirit has no sheet in this system. Without it, each spirit shows its first sheet. */
  system?: RuleSystem
}

export interface StatblockFormat {
  /** As `--format` spells it. */
  id: string
  label: string
  /** Without the dot. */
  extension: string
  /** Text can be previewed, copied and printed; bytes can only be saved. */
  write(request: StatblockRequest): string | Uint8Array | Promise<string | Uint8Array>
}

export const statblocksOf = ({ campaign, spirits, system }: StatblockRequest): Statblock[] =>
  spirits.map((spirit) => statblockOf(campaign, spirit, system))

/** "Animal nature spirit, Intensity 2 · Mythras". */
export const bylineOf = ({ subtitle, system }: Statblock): string =>
  [subtitle, system].filter(Boolean).join(' · ')
