import type { z } from 'zod'
import { plainly, type Json, type JsonFields } from '@shared/campaign'
import { nameOf, pickName, type CataloguePick, type Field, type Rules } from '@shared/rules'
import { formatNumber } from '@shared/base/text'

/** A blank is left out, so that the schema's own default stands for it. */
export function withField(fields: JsonFields, key: string, value: Json): JsonFields {
  const { [key]: previous, ...others } = fields
  return value === null || value === '' ? others : { ...fields, [key]: value }
}

/** What a schema has against a value, in words that follow the name of a field. */
export const schemaProblem = (schema: z.ZodType, value: unknown): string | undefined =>
  schema.safeParse(value, { error: plainly }).error?.issues[0]?.message

/** What is wrong with a field that starts or ends a range running backwards, in words that follow its name. */
export function rangeProblem(fields: Field[], values: JsonFields, key: string): string | undefined {
  for (const end of fields) {
    const start = end.type === 'number' && fields.find((each) => each.key === end.notBelow)
    if (!start) continue
    const [least, most] = [values[start.key], values[end.key]]
    if (typeof least !== 'number' || typeof most !== 'number' || least <= most) continue
    if (key === end.key) return `cannot be below ${start.label}`
    if (key === start.key) return `cannot be above ${end.label}`
  }
  return undefined
}

export const labelWithUnit = (field: Field): string =>
  field.type === 'number' && field.unit ? `${field.label} (${field.unit.trim()})` : field.label

function describePick(pick: CataloguePick, rules: Rules): string {
  const { detail, amount } = pick
  return [pickName(pick, rules), detail && `(${detail})`, amount]
    .filter((part) => part !== '' && part !== null)
    .join(' ')
}

/** A field's value as the reference prints it; empty when there is nothing to say. */
export function describeValue(field: Field, value: Json | undefined, rules: Rules): string {
  if (value == null) return ''
  switch (field.type) {
    case 'flag':
      return value ? 'Yes' : ''
    case 'number':
      return [formatNumber(Number(value)), field.unit?.trim()].join(field.unit === '%' ? '' : ' ').trim()
    case 'choice':
    case 'choices':
      return [value]
        .flat()
        .map((chosen) => field.options.find((option) => option.value === chosen)?.label ?? chosen)
        .join(', ')
    case 'picks':
      return (value as CataloguePick[]).map((pick) => describePick(pick, rules)).join(', ')
    default:
      return nameOf(String(value), rules)
  }
}
