import type { Rules, VeilProfile } from '@shared/rules'
import { chanceOfAtLeast, veilOdds, type ManifestationLevel } from '@shared/world/veil'

/** The highest DC at which a spirit reaches a level at least half the time; negative if there is none. */
export function evenOddsDc(
  profile: VeilProfile,
  level: ManifestationLevel,
  rules: Rules,
  resonant: boolean,
): number {
  let dc = 20 + profile.bonus + Math.abs(profile.resonanceBonus)
  while (dc >= 0 && chanceOfAtLeast(veilOdds(profile, dc, rules, resonant), level) < 0.5) dc--
  return dc
}
