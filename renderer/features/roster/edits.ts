import { difference, union } from 'es-toolkit'
import { fittedName } from '@shared/base/secrets/cuts'
import { UNPLAYED, type Being, type Draft, type Id, type Sheet, type Spirit } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { rolledMortalSheet, rolledSheet } from '@shared/systems/generate'
import { tableOf } from '@shared/play'
import { isSpirit, kindName, nameOf, newSheet, ownKind, type Rules, type RuleSystem } from '@shared/rules'
import { sheetIn } from '@shared/systems'
import { fold } from '@shared/base/text'

const COPY = ' (copy)'

/** A copy has none of what play has done to the original. */
export function duplicate(draft: Draft, being: Being): Id {
  const name = fittedName(being.name, COPY)
  return draft.put(tableOf(being), { ...being, ...UNPLAYED, id: undefined, name }).id
}

export function withoutSheet<T extends Being>(being: T, system: RuleSystem): T {
  const { [system.id]: removed, ...sheets } = being.sheets
  return { ...being, sheets }
}

/** A spirit's own kind follows its sheet's, unless the GM has worded it differently. */
export function withSheet(being: Being, system: RuleSystem, sheet: Sheet, rules: Rules): Being {
  const sheets = { ...being.sheets, [system.id]: sheet }
  if (!isSpirit(being)) return { ...being, sheets }
  const before = being.sheets[system.id]
  const isFirst = Object.keys(sheets)[0] === system.id
  const wording = (each: Sheet): string => fold(kindName(system.spirit.kinds, each, rules))
  const follows = !being.kind || (isFirst && before && fold(nameOf(being.kind, rules)) === wording(before))
  return { ...being, sheets, kind: follows ? ownKind(system.spirit.kinds, sheet, rules) : being.kind }
}

export const withSheetFirst = (being: Being, system: RuleSystem, sheet: Sheet): Being => ({
  ...being,
  sheets: { [system.id]: sheet, ...being.sheets },
})

/** Any edit makes a converted sheet the GM's own. */
export const editedSheet = (sheet: Sheet, patch: Partial<Sheet>): Sheet => ({
  ...sheet,
  ...patch,
  convertedFrom: null,
})

export function withOverride(sheet: Sheet, key: string, value: number | string | null): Sheet {
  const { [key]: previous, ...others } = sheet.overrides
  return editedSheet(sheet, { overrides: value === null ? others : { ...others, [key]: value } })
}

export function blankSheet(being: Being, system: RuleSystem, rules: Rules): Sheet {
  const { kinds } = system.spirit
  const kind = isSpirit(being) ? being.kind : ''
  return newSheet((kinds.find(rules, kind) ?? kinds.named(rules, nameOf(kind, rules)))?.id ?? kind, {})
}

/** From its other sheets, even if it has one in this system; null if it has no other. */
export const convertedSheet = (spirit: Spirit, system: RuleSystem, rules: Rules): Sheet | null =>
  sheetIn(withoutSheet(spirit, system), system, rules)

export function addConversion(draft: Draft, spirit: Spirit, system: RuleSystem, rules: Rules): void {
  const sheet = convertedSheet(spirit, system, rules)
  if (sheet) draft.update('spirits', spirit.id, { sheets: { ...spirit.sheets, [system.id]: sheet } })
}

export const generatedSheet = (being: Being, system: RuleSystem, rules: Rules): Sheet =>
  isSpirit(being)
    ? rolledSheet(being, system, freshSeed(), rules)
    : rolledMortalSheet(system, freshSeed(), rules)

/** The tags of one of several beings, after the tags that they all show went from `before` to `after`. */
export const retagged = (tags: string[], before: string[], after: string[]): string[] =>
  union(difference(tags, difference(before, after)), difference(after, before))
