import { isNotNil } from 'es-toolkit'
import { z } from 'zod'
import { groupBy } from '@shared/base/group-by'
import { ID_TABLES, innerSchema, optionsOf, type RefTo } from './descriptor'
import type { Id } from './records/fields'
import { TABLE_NAMES, TABLES, type AnyRecord, type ListName, type TableName } from './tables'

/** One way that a value points at records of a table. */
interface Pointer<Value> {
  to: ListName
  targets(value: Value): Id[]
  /** The value without its pointer to a target that is gone, or undefined if it cannot outlive it. */
  without(value: Value, gone: (id: Id) => boolean): Value | undefined
  /** The value pointing at `into` in place of `id`, wherever it may point at a record of that table. */
  turned(value: Value, id: Id, into: RefTo<string>): Value
}

/** One way that records of a table point at records of another. */
export interface Reference extends Pointer<AnyRecord> {
  from: TableName
  /** For a record that lies inside its target: itself at the top, should it return when the target cannot. */
  atTheTop?(record: AnyRecord): AnyRecord
}

const inField = <Value extends object>(
  key: string,
  { to, targets, without, turned }: Pointer<unknown>,
): Pointer<Value> => ({
  to,
  targets: (object) => targets(Reflect.get(object, key)),
  without(object, gone) {
    const value: unknown = Reflect.get(object, key)
    // A field that is left out points at nothing.
    if (value === undefined) return object
    const kept = without(value, gone)
    return kept === undefined ? undefined : { ...object, [key]: kept }
  },
  turned: (object, id, into) => ({ ...object, [key]: turned(Reflect.get(object, key), id, into) }),
})

const inList = ({ to, targets, without, turned }: Pointer<unknown>): Pointer<unknown[]> => ({
  to,
  targets: (items) => items.flatMap(targets),
  without: (items, gone) => items.map((item) => without(item, gone)).filter((item) => item !== undefined),
  turned: (items, id, into) => items.map((item) => turned(item, id, into)),
})

const orNull = ({ to, targets, without, turned }: Pointer<unknown>): Pointer<unknown> => ({
  to,
  targets: (value) => (value === null ? [] : targets(value)),
  without: (value, gone) => (value === null ? null : (without(value, gone) ?? null)),
  turned: (value, id, into) => (value === null ? null : turned(value, id, into)),
})

/** A pointer that only some values have: those of one option of a union, or those that are not left out. */
const inOption = (
  isOption: (value: unknown) => boolean,
  { to, targets, without, turned }: Pointer<unknown>,
): Pointer<unknown> => ({
  to,
  targets: (value) => (isOption(value) ? targets(value) : []),
  without: (value, gone) => (isOption(value) ? without(value, gone) : value),
  turned: (value, id, into) => (isOption(value) ? turned(value, id, into) : value),
})

/** A pointer in a union that may be a `refTo`, which alone can change its table. */
const inUnion = (union: z.ZodType, pointer: Pointer<unknown>): Pointer<unknown> => ({
  ...pointer,
  turned: (value, id, into) =>
    pointer.targets(value).includes(id) && union.safeParse(into).success
      ? into
      : pointer.turned(value, id, into),
})

const asId = (to: ListName): Pointer<Id> => ({
  to,
  targets: (id) => [id],
  without: (id, gone) => (gone(id) ? undefined : id),
  turned: (id) => id,
})

/** The ids in a schema. One that is gone takes with it all up to the nearest list item or optional value. */
export function pointersIn(schema: z.core.$ZodType): Pointer<unknown>[] {
  const [to, inner] = [ID_TABLES.get(schema) as ListName | undefined, innerSchema(schema)]
  if (to) return [asId(to)]
  if (inner && schema instanceof z.ZodOptional)
    return pointersIn(inner).map((each) => inOption(isNotNil, each))
  if (inner) return schema instanceof z.ZodNullable ? pointersIn(inner).map(orNull) : pointersIn(inner)
  if (schema instanceof z.ZodArray) return pointersIn(schema.element).map(inList)
  if (schema instanceof z.ZodDiscriminatedUnion)
    return optionsOf(schema).flatMap(({ option, matches }) =>
      pointersIn(option).map((each) => inUnion(schema, inOption(matches, each))),
    )
  if (!(schema instanceof z.ZodObject)) return []
  return Object.entries(schema.shape).flatMap(([key, part]) =>
    pointersIn(part).map((each) => inField(key, each)),
  )
}

/** Every reference between records. Deleting, turning and validating all follow this list. */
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

const BY_SOURCE = groupBy(REFERENCES, ({ from }) => from)

type Exists = (table: ListName, id: Id) => boolean

/** One reference cut from a record. Nothing is left `after` of a record that cannot outlive its target. */
interface Cut {
  target: { table: ListName; id: Id }
  before: AnyRecord
  after: AnyRecord | undefined
}

/** Cuts a record's references to what does not exist, one target at a time. */
export function* danglingCuts(table: TableName, record: AnyRecord, exists: Exists): Generator<Cut> {
  let before = record
  for (const { to, targets, without, atTheTop } of BY_SOURCE.get(table) ?? [])
    for (const id of new Set(targets(before))) {
      if (exists(to, id)) continue
      const after = without(before, (each) => each === id) ?? atTheTop?.(before)
      yield { target: { table: to, id }, before, after }
      if (!after) return
      before = after
    }
}

/** The record without its references to what does not exist, or undefined if it cannot outlive one of those. */
export function withoutDangling(table: TableName, record: AnyRecord, exists: Exists): AnyRecord | undefined {
  let left: AnyRecord | undefined = record
  for (const { after } of danglingCuts(table, record, exists)) left = after
  return left
}
