import type { Sheet } from '@shared/campaign'
import type { Rules, VeilProfile } from '@shared/rules'
import { figuresOf, isChimera } from './sheet'

/** Null while the sheet has no Hit Dice. */
export function veilProfile(sheet: Sheet, rules: Rules): VeilProfile | null {
  const { veilBonus, resonanceBonus } = figuresOf(sheet)
  if (veilBonus === null) return null
  return { bonus: veilBonus, resonanceBonus: resonanceBonus ?? 0, chimera: isChimera(sheet, rules) }
}
