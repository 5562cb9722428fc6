import type { Being, Sheet, Spirit } from '@shared/campaign'
import { picks, type CataloguePick, type Rules, type RuleSystem } from '@shared/rules'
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

/** A power that the new system has no entry for takes its old description along, or it would be a bare name. */
function described(power: CataloguePick, source: RuleSystem, rules: Rules): CataloguePick {
  if (power.entryId) return power
  const [entry] = source.catalogues.flatMap((catalogue) =>
    catalogue === source.spirit.kinds ? [] : (catalogue.find(rules, power.name) ?? []),
  )
  if (!entry?.description) return power
  return { ...power, detail: power.detail ? `${power.detail}: ${entry.description}` : entry.description }
}

/** The spirit's own sheet in a system, else a conversion; null if it has no sheet to convert. */
export function sheetIn(spirit: Spirit, target: RuleSystem, rules: Rules): Sheet | null {
  const own = spirit.sheets[target.id]
  if (own) return own
  const sheets = sheetsOf(spirit)
  // An original loses less than a conversion of a conversion.
  const source = sheets.find(({ sheet }) => !sheet.convertedFrom) ?? sheets[0]
  if (!source) return null
  const essence = source.system.spirit.toEssence(source.sheet, rules)
  const sheet = target.spirit.fromEssence(essence, rules)
  const powers = picks.parse(sheet.fields.powers).map((power) => described(power, source.system, rules))
  return { ...sheet, fields: { ...sheet.fields, powers }, convertedFrom: source.system.id }
}
