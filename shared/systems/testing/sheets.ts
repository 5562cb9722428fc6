import { parseRecord } from '@shared/campaign'
import { DEFAULT_RULES, newSheet, type HouseTable, type Rules, type SheetRules } from '@shared/rules'

export const sheet = (fields = {}, kind = '', overrides = {}) => ({ ...newSheet(kind, fields), overrides })

export const named = (...names: string[]) => names.map((name) => ({ name }))

export const spiritWith = (sheets) => parseRecord('spirits', { id: 'spirit', name: 'Wisp', sheets })

/** Derived values by key. */
export const derivedBy = (rules: SheetRules, ofSheet, campaignRules = DEFAULT_RULES) =>
  Object.fromEntries(rules.derive(ofSheet, campaignRules).map(({ key, value }) => [key, value]))

/** Rules in which a table of named numbers or switches has these values. */
export const withNumbers = (table: HouseTable, values: Record<string, number | boolean>): Rules => ({
  ...DEFAULT_RULES,
  house: {
    [table.id]: table.defaults.map((row) => ({ ...row, value: values[String(row.key)] ?? row.value })),
  },
})

export const withHomebrew = (...entries): Rules => ({
  ...DEFAULT_RULES,
  homebrew: new Map(entries.map((entry) => [entry.id, parseRecord('homebrew', entry)])),
})

/** A statblock's rows, characteristics and entries as label → text. */
export function printed(rules: SheetRules, ofSheet, campaignRules = DEFAULT_RULES) {
  const { characteristics, rows, sections } = rules.statblock(ofSheet, campaignRules)
  return Object.fromEntries([
    ...[...characteristics, ...rows].map(({ label, value }) => [label, value]),
    ...sections.flatMap(({ entries }) => entries.map(({ name, text }) => [name, text])),
  ])
}
