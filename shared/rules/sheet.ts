import { upperFirst } from 'es-toolkit'
import type { z } from 'zod'
import { parseOrExplain, type Field, type JsonFields, type Sheet } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import type { Catalogue } from './catalogue'
import { inputsOf, valuesSchema, type RuleFields, type ValuesOf } from './field-schemas'
import { nameOf } from './names'
import type { Rules } from './rules'

interface SheetDescription<Fields extends RuleFields> {
  fields: Fields
  schema: z.ZodType<ValuesOf<Fields>>
  form(sheet: Sheet | null, rules: Rules): Field[]
  read(fields?: JsonFields): ValuesOf<Fields>
}

/** A sheet's schema, form and reader, from its fields. `subject` starts the message about a bad one. */
export function describeSheet<Fields extends RuleFields>(
  subject: string,
  fields: Fields,
): SheetDescription<Fields> {
  const schema = valuesSchema(fields)
  // Stored fields are parsed once for each object, since records never change.
  const read = byIdentity((stored: JsonFields) => parseOrExplain(schema, stored, () => subject))
  const blank = {}
  return {
    fields,
    schema,
    form: (_sheet, rules) => inputsOf(fields, rules),
    read: (stored = blank) => read(stored),
  }
}

export const newSheet = (kind: string, fields: JsonFields): Sheet => ({
  kind,
  fields,
  overrides: {},
  convertedFrom: null,
})

/** The name of a sheet's kind, whether it is in the catalogue or free text. */
export const kindName = (kinds: Catalogue, sheet: Sheet, rules: Rules): string =>
  kinds.find(rules, sheet.kind)?.name ?? nameOf(sheet.kind, rules)

/** A sheet's kind, as it heads a statblock. */
export const kindTitle = (kinds: Catalogue, sheet: Sheet, rules: Rules): string =>
  upperFirst(kindName(kinds, sheet, rules)) || 'Spirit'

/** What a spirit's own `kind` is when it follows this sheet's: a name, or the id of homebrew, which may be renamed. */
export const ownKind = (kinds: Catalogue, sheet: Sheet, rules: Rules): string =>
  rules.homebrew.has(sheet.kind) ? sheet.kind : kindName(kinds, sheet, rules)
