import { upperFirst } from 'es-toolkit'
import type { Being, Campaign } from '@shared/campaign'
import {
  isSpirit,
  nameOf,
  sheetRulesFor,
  tableOf,
  type Rules,
  type RuleSystem,
  type SheetRules,
} from '@shared/rules'
import { sheetsOf, type SystemSheet } from '@shared/systems'
import { fold } from '@shared/base/text'

export const sheetRulesOf = (being: Being, system: RuleSystem): SheetRules =>
  sheetRulesFor(tableOf(being), system)

export const kindLabel = (being: Being, rules: Rules): string =>
  isSpirit(being) ? upperFirst(nameOf(being.kind, rules)) : being.role.toUpperCase()

export const attitudeLabel = (being: Being): string => (isSpirit(being) ? upperFirst(being.attitude) : '')

export const placeName = ({ locations }: Pick<Campaign, 'locations'>, being: Being): string =>
  locations.get(being.locationId)?.name ?? ''

/** The sheet that stands for a being: the first in a system in use, else the first of all. */
export function leadingSheet(being: Being, inUse: RuleSystem[], rules: Rules): SystemSheet | undefined {
  const sheets = sheetsOf(being, rules)
  return sheets.find(({ system }) => inUse.includes(system)) ?? sheets[0]
}

/** "Animal nature spirit, Intensity 2", led by its own kind or role where the sheet does not say that. */
export function rosterSummary(being: Being, inUse: RuleSystem[], rules: Rules): string {
  const lead = leadingSheet(being, inUse, rules)
  const subtitle = [
    lead && sheetRulesOf(being, lead.system).statblock(lead.sheet, rules).subtitle,
    isSpirit(being) && lead?.system.spirit.strengthInWords?.(lead.sheet, rules),
  ]
    .filter(Boolean)
    .join(', ')
  const kind = kindLabel(being, rules)
  return fold(subtitle).includes(fold(kind)) ? subtitle : [kind, subtitle].filter(Boolean).join(' · ')
}

export const problemsOf = (being: Being, rules: Rules): string[] =>
  sheetsOf(being, rules).flatMap(({ system, sheet }) => sheetRulesOf(being, system).problems(sheet, rules))
