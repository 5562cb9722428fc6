import { mapValues } from 'es-toolkit'
import { z } from 'zod'

export interface Choice {
  value: string
  label: string
}

export const choicesOf = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: value }))

/** What any field may say of itself, whatever it holds. */
export interface FieldOptions {
  hint?: string
  /** The heading that it comes under in a form. */
  group?: string
  /** In homebrew or a house table: left out of the player edition. */
  secret?: boolean
  /** The id of the catalogue whose entries it holds, beside any words of the GM's own. */
  catalogue?: string
  /** Gives it a column in every roster, at this position among the stats. `aliases` are other headers for it. */
  standardColumn?: { position: number; aliases?: string[] }
  /** How a spreadsheet's cell is read, where the type does not say: a rank may be given by its number. */
  cell?: 'hitDice' | 'rank'
}

/** What a field holds, and so which input edits it. */
export type FieldType =
  /** `notBelow` is the key of another number, which is the start of the range that this one ends. */
  | { type: 'number'; min?: number; max?: number; unit?: string; notBelow?: string }
  | { type: 'text' | 'paragraph' | 'dice' | 'flag' }
  | { type: 'choice' | 'choices'; options: Choice[] }
  /** A list of picks. `amount` labels each pick's number. */
  | { type: 'picks'; amount?: string }

/** One input, described as data, so that one editor and one importer serve every form. */
export type Field = { key: string; label: string } & FieldOptions & FieldType

/** The one description of a stored value: its schema and its input. */
export type FieldDescriptor<Schema extends z.ZodType = z.ZodType, Type = FieldType> = FieldOptions &
  Type & { label: string; schema: Schema }

export type ShapeOf<F extends Record<string, { schema: z.ZodType }>> = { [Key in keyof F]: F[Key]['schema'] }

/** The schema of an object with these fields, in their order. */
export const schemaOf = <F extends Record<string, { schema: z.ZodType }>>(
  fields: F,
): z.ZodObject<ShapeOf<F>> => z.object(mapValues(fields, ({ schema }) => schema) as ShapeOf<F>)
