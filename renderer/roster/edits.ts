import { difference, union } from 'es-toolkit'
import { UNPLAYED, type Being, type Draft, type Id, type Sheet, type Spirit } from '@shared/campaign'
import { freshSeed } from '@shared/dice'
import { generateSpirit } from '@shared/generate'
import { LIMITS } from '@shared/limits'
import { tableOf } from '@shared/play'
import { isSpirit, kindName, newSheet, type Rules, type RuleSystem } from '@shared/rules'
import { sheetIn } from '@shared/systems'
import { fold } from '@shared/text'

const COPY = ' (copy)'

/** A copy has none of what play has done to the original. */
export function duplicate(draft: Draft, being: Being): Id {
  const name = being.name.slice(0, LIMITS.nameLength - COPY.length) + COPY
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
  const nameOf = (each: Sheet): string => kindName(system.spirit.kinds, each, rules)
  const isFirst = Object.keys(sheets)[0] === system.id
  const follows = !being.kind || (isFirst && before && fold(being.kind) === fold(nameOf(before)))
  return { ...being, sheets, kind: follows ? nameOf(sheet) : being.kind }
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
  const kind = isSpirit(being) ? being.kind : ''
  return newSheet(system.spirit.kinds.find(rules, kind)?.id ?? kind, {})
}

/** From its other sheets, even if it has one in this system; null if it has no other. */
export const convertedSheet = (spirit: Spirit, system: RuleSystem, rules: Rules): Sheet | null =>
  sheetIn(withoutSheet(spirit, system), system, rules)

export function addConversion(draft: Draft, spirit: Spirit, system: RuleSystem, rules: Rules): void {
  const sheet = convertedSheet(spirit, system, rules)
  if (sheet) draft.update('spirits', spirit.id, { sheets: { ...spirit.sheets, [system.id]: sheet } })
}

/** Of the spirit's kind, where the system has that kind. */
export function generatedSheet(spirit: Spirit, system: RuleSystem, rules: Rules): Sheet | undefined {
  const { kinds } = system.spirit
  const kind = kinds.find(rules, spirit.sheets[system.id]?.kind ?? null) ?? kinds.find(rules, spirit.kind)
  return generateSpirit({ seed: freshSeed(), system, kind: kind?.id }, rules).sheets[system.id]
}

/** The tags of one of several beings, after the tags that they all show went from `before` to `after`. */
export const retagged = (tags: string[], before: string[], after: string[]): string[] =>
  union(difference(tags, difference(before, after)), difference(after, before))
