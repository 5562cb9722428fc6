import { z } from 'zod'
import type { FieldDefinition, Json, JsonFields } from '@shared/campaign'
import { json } from '@shared/campaign/records/json'
import { fold } from '@shared/base/text'
import { freePick, picks, type CataloguePick } from '@shared/rules'
import type { Scope } from './formula/functions'
import { isRollable, isSame, typedValue, type Operand, type Value } from './formula/values'

type Option = FieldDefinition['options'][number]

export const labelOf = ({ key, label }: { key: string; label: string }): string => label.trim() || key

const optionOf = ({ options }: FieldDefinition, value: Operand): Option | undefined =>
  options.find(({ key }) => key === value)

/** The choice that has this name or, if none has, that once had it. */
export const optionNamed = ({ options }: FieldDefinition, word: Value): Option | undefined =>
  options.find((each) => isSame(labelOf(each), word)) ??
  options.find(({ formerly }) => formerly?.some((label) => isSame(label, word)))

function inWords(stored: Json): string {
  if (typeof stored !== 'object') return String(stored)
  const items = picks.safeParse(stored).data
  const words = items?.map(({ name, amount, detail }) =>
    [name, amount, detail && `(${detail})`].filter((each) => each !== null && each !== '').join(' '),
  )
  return words?.join(', ') ?? JSON.stringify(stored)
}

/**
 * What is stored, as the field's present type. The GM may have changed that since it was typed, so nothing is
 * refused: what cannot be a number, say, is read as words.
 */
function asTypeOf(field: FieldDefinition, stored: Json): Operand {
  if (stored === null) return field.type === 'list' ? [] : null
  if (field.type === 'number' && typeof stored === 'number') return stored
  const items = field.type === 'list' && picks.safeParse(stored).data
  if (items) return items

  const words = inWords(stored)
  const option = optionOf(field, words)
  if (field.type === 'choice')
    return (option ?? field.options.find(({ label }) => fold(label) === fold(words)))?.key ?? (words || null)
  const shown = option ? labelOf(option) : words
  if (field.type === 'list') return shown ? [freePick(shown)] : []
  return field.type === 'number' ? typedValue(option?.value || shown) : shown || null
}

/** Whether a value is what its field asks for. */
export function fits(field: FieldDefinition, value: Operand): boolean {
  if (typeof value !== 'string') return true
  if (field.type === 'choice') return optionOf(field, value) !== undefined
  return field.type === 'dice' ? isRollable(value) : field.type !== 'number'
}

/** A field's value as formulas read it. */
export function operandOf(field: FieldDefinition, value: Operand): Operand {
  if (typeof value !== 'string') return value
  const option = field.type === 'choice' ? optionOf(field, value) : undefined
  return typedValue(option ? option.value || labelOf(option) : value)
}

/** Where the name of a choice is kept in a scope, when its field's own slot holds what it is worth. */
export const nameSlotOf = ({ key }: FieldDefinition): string => `${key}.name`

/** Gives formulas a field's value and, for a choice that is worth something else, its name. */
export function putInScope({ values }: Scope, field: FieldDefinition, value: Operand): void {
  values.set(field.key, operandOf(field, value))
  const option = field.type === 'choice' ? optionOf(field, value) : undefined
  if (option?.value && typeof typedValue(labelOf(option)) === 'string')
    values.set(nameSlotOf(field), labelOf(option))
}

/** A field's value as people read it. */
export function wordsOf(field: FieldDefinition, value: Value): Value {
  const option = field.type === 'choice' ? optionOf(field, value) : undefined
  return option ? labelOf(option) : value
}

export const valueIn = (fields: JsonFields, field: FieldDefinition): Operand =>
  asTypeOf(field, fields[field.key] ?? null)

export const itemsIn = (fields: JsonFields, field: FieldDefinition): CataloguePick[] =>
  field.type === 'list' ? (valueIn(fields, field) as CataloguePick[]) : []

/** Loose, so that the values of removed fields pass through. */
export const storedSchema = (inputs: FieldDefinition[]): z.ZodType<JsonFields> =>
  z.looseObject(
    Object.fromEntries(
      inputs.map((field) => [
        field.key,
        json.transform((stored) => asTypeOf(field, stored)).default(() => asTypeOf(field, null)),
      ]),
    ),
  ) as z.ZodType as z.ZodType<JsonFields>
