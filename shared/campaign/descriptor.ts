import { lowerCase, mapValues, sortBy, upperFirst } from 'es-toolkit'
import { z } from 'zod'
import { image } from '@shared/base/images/schema'
import { choicesOf, schemaOf, type Choice, type FieldOptions } from './field'
import { id, line, minutes, name, tags, text, type IdOf } from './records/fields'

interface RecordFieldOptions extends Pick<FieldOptions, 'hint'> {
  /** By default, its key in words. */
  label?: string
  /** In a statblock or on a vault's page, if not `label`. */
  shortLabel?: string
  /** Moves it before (-1) or after (1) the others, wherever they are listed. */
  order?: number
  /** Listed with the record's other details in its form, its statblock, its vault page and its JSON. */
  detail?: boolean
  /** Players see no field without this, and no table without such a field. */
  players?: boolean
  /** By default, words are searched and nothing else is. */
  searched?: boolean
  /** Its column is its key in snake case. Unless `always`, that is written only if some record has a value. */
  column?: { key?: string; aliases?: string[]; always?: boolean }
  /** Deleting the target of an optional reference clears it, unless this says that the record goes too. */
  onDelete?: 'delete'
  /** The record lies inside its target. Should it be restored when the target cannot be, it lies at the top. */
  liesInside?: boolean
}

type Described<Schema = z.ZodType> = RecordFieldOptions & { schema: Schema }

/** A field with more to say of itself than its schema does. */
export const field = <Schema extends z.ZodType>(
  schema: Schema,
  options: RecordFieldOptions,
): Described<Schema> => ({ schema, ...options })

/** The table that each id's schema is of. */
export const ID_TABLES = new WeakMap<z.core.$ZodType, string>()

/** The id of a record in this table. Anywhere but as the record's own `id`, it is a reference. */
export function idOf<const Table extends string>(table: Table): z.ZodType<IdOf<Table>, IdOf<Table>> {
  const schema = id.clone(id.def)
  ID_TABLES.set(schema, table)
  return schema
}

export const optionalIdOf = <const Table extends string>(
  table: Table,
): z.ZodDefault<z.ZodNullable<z.ZodType<IdOf<Table>, IdOf<Table>>>> => idOf(table).nullable().default(null)

/** Links count in a `paragraph`. `data` is whatever has a shape of its own. */
type RecordFieldType =
  | { type: 'name' | 'text' | 'paragraph' | 'tags' | 'flag' | 'number' | 'time' | 'picture' | 'data' }
  | { type: 'choice'; options: Choice[] }
  | { type: 'reference'; to: string; optional: boolean }

const TYPES = new Map<z.core.$ZodType, RecordFieldType>([
  [name, { type: 'name' }],
  [line, { type: 'text' }],
  [text, { type: 'paragraph' }],
  [tags, { type: 'tags' }],
  [minutes, { type: 'time' }],
  [image, { type: 'picture' }],
])

/** What a default, or being optional, is wrapped around. */
export const innerSchema = ({ _zod: { def } }: z.core.$ZodType): z.core.$ZodType | undefined =>
  'innerType' in def ? (def.innerType as z.core.$ZodType) : undefined

function typeOf(schema: z.core.$ZodType, optional = false): RecordFieldType {
  const [known, to, inner] = [TYPES.get(schema), ID_TABLES.get(schema), innerSchema(schema)]
  if (known) return known
  if (to) return { type: 'reference', to, optional }
  if (inner) return typeOf(inner, optional || schema instanceof z.ZodNullable)
  if (schema instanceof z.ZodEnum) return { type: 'choice', options: choicesOf(schema.options.map(String)) }
  if (schema instanceof z.ZodBoolean) return { type: 'flag' }
  return { type: schema instanceof z.ZodNumber ? 'number' : 'data' }
}

/** All that is known of one field of a record. Its type is read from its schema. */
export type RecordField = Described & RecordFieldType & { key: string; label: string }

/** `spiritName` is "Spirit name", and `mapId` is "Map". */
export const keyInWords = (key: string): string => upperFirst(lowerCase(key.replace(/Id(s?)$/, '$1')))

function recordField(key: string, described: Described): RecordField {
  const type = typeOf(described.schema)
  const searched = ['name', 'text', 'paragraph', 'tags'].includes(type.type)
  return { key, label: keyInWords(key), searched, ...type, ...described }
}

export interface TableOptions {
  noun: string
  /** The name of its Lucide icon. Search finds the records of every table that has one. */
  icon?: string
  /** The view that shows a record, which it finds under its noun in the query, or the tab that lists them. */
  route?: { view: string; tab?: string }
  /** Links can lead to its records. Where records share a name, a bare link prefers the lowest rank. */
  linkRank?: number
}

type Shape<Fields> = {
  -readonly [Key in keyof Fields]: Extract<
    Fields[Key] extends { schema: infer S } ? S : Fields[Key],
    z.ZodType
  >
}

/** The one description of a record type. A record's keys are stored in the order of its `fields`. */
export function defineTable<
  const Table extends TableOptions & { fields: Record<string, z.ZodType | Described> },
>({
  fields,
  ...options
}: Table): Omit<Table, 'fields'> & { schema: z.ZodObject<Shape<Table['fields']>>; fields: RecordField[] } {
  const all = mapValues(fields, (each): Described => (each instanceof z.ZodType ? { schema: each } : each))
  const listed = Object.entries(all).flatMap(([key, each]) => (key === 'id' ? [] : recordField(key, each)))
  return {
    ...options,
    schema: schemaOf(all) as z.ZodObject<Shape<Table['fields']>>,
    fields: sortBy(listed, [({ order = 0 }) => order]),
  }
}
