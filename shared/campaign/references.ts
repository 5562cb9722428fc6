import { z } from 'zod'
import { ID_TABLES, innerSchema, optionsOf } from './descriptor'
import type { Id } from './records/fields'
import { TABLE_NAMES, TABLES, type AnyRecord, type ListName, type TableName } from './tables'

/** One way that a value points at records of a table. */
interface Pointer<Value> {
  to: ListName
  targets(value: Value): Id[]
  /** The value without its pointer to a target that is gone, or undefined if it cannot outlive it. */
  without(value: Value, gone: (id: Id) => boolean): Value | undefined
}

/** One way that records of a table point at records of another. */
export interface Reference extends Pointer<AnyRecord> {
  from: TableName
  /** For a record that lies inside its target: itself at the top, should it return when the target cannot. */
  atTheTop?(record: AnyRecord): AnyRecord
}

const inField = <Value extends object>(
  key: string,
  { to, targets, without }: Pointer<unknown>,
): Pointer<Value> => ({
  to,
  targets: (object) => targets(Reflect.get(object, key)),
  without(object, gone) {
    const kept = without(Reflect.get(object, key), gone)
    return kept === undefined ? undefined : { ...object, [key]: kept }
  },
})

const inList = ({ to, targets, without }: Pointer<unknown>): Pointer<unknown[]> => ({
  to,
  targets: (items) => items.flatMap(targets),
  without: (items, gone) => items.map((item) => without(item, gone)).filter((item) => item !== undefined),
})

const orNull = ({ to, targets, without }: Pointer<unknown>): Pointer<unknown> => ({
  to,
  targets: (value) => (value === null ? [] : targets(value)),
  without: (value, gone) => (value === null ? null : (without(value, gone) ?? null)),
})

/** A pointer that only one option of a union has. */
const inOption = (
  isOption: (value: unknown) => boolean,
  { to, targets, without }: Pointer<unknown>,
): Pointer<unknown> => ({
  to,
  targets: (value) => (isOption(value) ? targets(value) : []),
  without: (value, gone) => (isOption(value) ? without(value, gone) : value),
})

/** The ids in a schema. One that is gone takes with it all up to the nearest list item or optional value. */
export function pointersIn(schema: z.core.$ZodType): Pointer<unknown>[] {
  const [to, inner] = [ID_TABLES.get(schema) as ListName | undefined, innerSchema(schema)]
  if (to) return [{ to, targets: (id: Id) => [id], without: (id: Id, gone) => (gone(id) ? undefined : id) }]
  if (inner) return schema instanceof z.ZodNullable ? pointersIn(inner).map(orNull) : pointersIn(inner)
  if (schema instanceof z.ZodArray) return pointersIn(schema.element).map(inList)
  if (schema instanceof z.ZodDiscriminatedUnion)
    return optionsOf(schema).flatMap(({ option, matches }) =>
      pointersIn(option).map((each) => inOption(matches, each)),
    )
  if (!(schema instanceof z.ZodObject)) return []
  return Object.entries(schema.shape).flatMap(([key, part]) =>
    pointersIn(part).map((each) => inField(key, each)),
  )
}

/** Every reference between records. Deleting and validating both follow this list. */
export const REFERENCES: Reference[] = TABLE_NAMES.flatMap((from) =>
  TABLES[from].fields.flatMap(({ key, schema, onDelete, liesInside }) =>
    pointersIn(schema).map((pointer) => ({
      from,
      ...inField<AnyRecord>(key, pointer),
      ...(onDelete === 'delete' && { without: () => undefined }),
      ...(liesInside && { atTheTop: (record: AnyRecord) => ({ ...record, [key]: null }) }),
    })),
  ),
)
