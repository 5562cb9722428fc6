import type { Being, Sheet, Spirit } from '@shared/campaign'
import type { Rules, RuleSystem } from '@shared/rules'
import { findSystem } from './registry'

export interface SystemSheet {
  system: RuleSystem
  sheet: Sheet
}

export const sheetsOf = (being: Being): SystemSheet[] =>
  Object.entries(being.sheets).flatMap(([id, sheet]) => {
    const system = findSystem(id)
    return system ? [{ system, sheet }] : []
  })

/** The spirit's own sheet in a system, else a conversion; null if it has no sheet to convert. */
export function sheetIn(spirit: Spirit, target: RuleSystem, rules: Rules): Sheet | null {
  const own = spirit.sheets[target.id]
  if (own) return own
  const sheets = sheetsOf(spirit)
  // An original loses less than a conversion of a conversion.
  const source = sheets.find(({ sheet }) => !sheet.convertedFrom) ?? sheets[0]
  if (!source) return null
  const essence = source.system.spirit.toEssence(source.sheet, rules)
  return { ...target.spirit.fromEssence(essence, rules), convertedFrom: source.system.id }
}
