import type { Spirit } from '@shared/campaign'
import type { Rules } from '@shared/rules'
import { sheetIn } from './convert'
import { veil, veilProfile, type VeilProfile } from './veil'

/** What any spirit brings to a Veil Check, by conversion if it has no Veil sheet. Null if it has no strength. */
export function veilProfileOf(spirit: Spirit, rules: Rules): VeilProfile | null {
  const sheet = sheetIn(spirit, veil, rules)
  return sheet && veilProfile(sheet, rules)
}
