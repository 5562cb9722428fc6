import { byIdentity } from '@shared/base/memo'
import type { Field, Rules, SheetRules } from '@shared/rules'

const forms = byIdentity((rules: Rules) =>
  byIdentity((sheetRules: SheetRules) => sheetRules.form(null, rules)),
)

/** Every input that a sheet can have, kept for as long as the rules are the same. */
export const formOf = (sheetRules: SheetRules, rules: Rules): Field[] => forms(rules)(sheetRules)
