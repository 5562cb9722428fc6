import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import {
  choicesOf,
  schemaOf,
  type Choice,
  type Field,
  type FieldDescriptor,
  type FieldOptions,
  type FieldType,
} from '@shared/campaign'
import { diceRange, isDice } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import type { Catalogue } from './catalogue'
import { picks } from './picks'
import type { Rules } from './rules'

export const blankInt = (min: number, max: number): z.ZodDefault<z.ZodNullable<z.ZodInt>> =>
  z.int().min(min).max(max).nullable().default(null)

export const blankText = z
  .string()
  .max(LIMITS.textLength, `is longer than ${LIMITS.textLength} characters`)
  .nullable()
  .default(null)

const blankFlag = z
  .boolean()
  .nullish()
  .transform((value) => value ?? false)

/** Dice that can only come to a total within bounds, so that whatever is rolled with them is valid. */
export const diceWithin = (min: number, max: number): z.ZodString =>
  z
    .string()
    .refine(
      (dice) => isDice(dice) && diceRange(dice).min >= min && diceRange(dice).max <= max,
      `must be dice, such as 3d6+6, that come to between ${min} and ${max}`,
    )

/** A field that a cleared input leaves null. */
export const orBlank = <T>(schema: z.ZodType<T>): z.ZodDefault<z.ZodType<T | null>> =>
  z.preprocess((value) => (value === '' ? null : value), schema.nullable()).default(null)

/** Options for a text or a flag that is never null. */
export const emptyByDefault = { schema: z.string().default('') }
export const offByDefault = { schema: z.boolean().default(false) }

/** A field of a sheet, a catalogue or a house table. Unlike a record's, its choices may depend on the campaign's homebrew. */
export type RuleField<Schema extends z.ZodType = z.ZodType> = FieldDescriptor<
  Schema,
  FieldType | { type: 'choice'; options: (rules: Rules) => Choice[] }
>
export type RuleFields = Record<string, RuleField>

/** What is stored under these fields, once it is parsed; and as it may be written, with defaults left out. */
export type ValuesOf<Fields extends RuleFields> = { [Key in keyof Fields]: z.output<Fields[Key]['schema']> }
export type WrittenValues<Fields extends RuleFields> = {
  [Key in keyof Fields]?: z.input<Fields[Key]['schema']>
}

export const valuesSchema = <Fields extends RuleFields>(fields: Fields): z.ZodType<ValuesOf<Fields>> =>
  schemaOf(fields) as z.ZodType as z.ZodType<ValuesOf<Fields>>

/** The schema inside any default, blank or clean-up that is wrapped around it. */
function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) return unwrapped(schema.unwrap())
  return schema instanceof z.ZodPipe ? unwrapped(schema.out) : schema
}

const limit = (value: number | null): number | undefined =>
  value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined

/** Makes fields of a type that has a usual schema. */
const usually =
  <Usual extends z.ZodType>(type: 'text' | 'paragraph' | 'flag', usual: Usual) =>
  <Schema extends z.ZodType = Usual>(label: string, options?: FieldOptions & { schema?: Schema }) =>
    ({ type, label, schema: usual, ...options }) as RuleField<NoInfer<Schema>>

/** Describes a field. Its input takes its limits and its choices from its schema. */
export const field = {
  text: usually('text', blankText),
  paragraph: usually('paragraph', blankText),
  flag: usually('flag', blankFlag),

  number<Schema extends z.ZodType<number | null>>(
    label: string,
    schema: Schema,
    options?: FieldOptions & { unit?: string; notBelow?: string },
  ): RuleField<Schema> {
    const { minValue, maxValue } = unwrapped(schema) as z.ZodNumber
    return { type: 'number', label, schema, min: limit(minValue), max: limit(maxValue), ...options }
  },

  dice: <Schema extends z.ZodType<string | null>>(
    label: string,
    schema: Schema,
    options?: FieldOptions,
  ): RuleField<Schema> => ({ type: 'dice', label, schema, ...options }),

  /** One of an enum's values. `options` gives them labels other than themselves. */
  choice<Schema extends z.ZodType<string | null>>(
    label: string,
    schema: Schema,
    options?: FieldOptions & { options?: Choice[] },
  ): RuleField<Schema> {
    const values = (unwrapped(schema) as z.ZodEnum).options.map(String)
    return { type: 'choice', label, schema, options: choicesOf(values), ...options }
  },

  /** The id of one of a catalogue's entries. */
  entry: <Entries, Schema extends z.ZodType = typeof blankText>(
    label: string,
    catalogue: Catalogue<Entries>,
    options?: FieldOptions & { schema?: Schema },
  ) =>
    ({
      type: 'choice',
      label,
      schema: blankText,
      catalogue: catalogue.id,
      options: (rules: Rules) => entryChoices(catalogue, rules),
      ...options,
    }) as RuleField<NoInfer<Schema>>,

  picks: (label: string, options?: FieldOptions & { amount?: string }): RuleField<typeof picks> => ({
    type: 'picks',
    label,
    schema: picks,
    ...options,
  }),
}

/** These fields, under one heading of the form. */
export const grouped = <Fields extends RuleFields>(group: string, fields: Fields): Fields =>
  mapValues<RuleFields, string, RuleField>(fields, (each) => ({ ...each, group })) as Fields

export const entryChoices = <Fields>(catalogue: Catalogue<Fields>, rules: Rules): Choice[] =>
  catalogue.entries(rules).map((entry) => ({ value: entry.id, label: catalogue.labelOf(rules, entry) }))

/** How the form of one sheet or entry differs from the whole form. */
export interface FormChanges<Fields> {
  /** A field is left out where this is false. */
  shown?: Partial<Record<keyof Fields, boolean>>
  options?: Partial<Record<keyof Fields, Choice[]>>
}

/** The inputs of these fields, in their order. */
export const inputsOf = <Fields extends RuleFields>(
  fields: Fields,
  rules: Rules,
  changes: FormChanges<Fields> = {},
): Field[] =>
  Object.entries(fields)
    .filter(([key]) => changes.shown?.[key] ?? true)
    .map(([key, { schema, ...input }]) => {
      if (!('options' in input)) return { key, ...input }
      const options = changes.options?.[key] ?? input.options
      return { key, ...input, options: Array.isArray(options) ? options : options(rules) }
    })
