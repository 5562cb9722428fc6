import { attempt, groupBy, once } from 'es-toolkit'
import { z } from 'zod'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { byIdentity } from '@shared/base/memo'
import { isObject } from '@shared/base/values'
import { innerSchema, optionsOf } from './descriptor'
import type { Id } from './records/fields'
import type { Location } from './records/location'
import { REFERENCES } from './references'
import { describeRecord, NOUNS, TABLES, type AnyRecord, type RecordOf, type TableName } from './tables'

/** Zod's complaint in plain words, to follow the name of the field. */
export const plainly: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big' && issue.origin === 'number') return `must be at most ${issue.maximum}`
  if (issue.code === 'too_small' && issue.origin === 'number')
    return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number'
  if (issue.code === 'invalid_type' && issue.expected === 'number') return 'must be a number'
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`
  return 'is missing or not valid'
}

/** Parses a value, or throws an InputError that starts with `subject` and names the field at fault. */
export function parseOrExplain<T>(schema: z.ZodType<T>, value: unknown, subject: () => string): T {
  const result = schema.safeParse(value, { error: plainly })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new InputError(`${subject()}: ${issue?.path.join('.') || 'it'} ${issue?.message}.`)
}

const subjectOf = (table: TableName, input: unknown) => (): string =>
  `In the ${describeRecord(table, Object(input))}`

export function parseRecord<T extends TableName>(table: T, input: unknown): RecordOf<T> {
  const schema: z.ZodType = TABLES[table].schema
  return parseOrExplain(schema, input, subjectOf(table, input)) as RecordOf<T>
}

/** A list's own limits, without those of its items. */
const limitsOf = byIdentity((list: z.ZodArray) => list.clone({ ...list.def, element: z.unknown() }))

/** Parses a value, but for the parts that it shares with an `old` one that is valid. Those keep their identity. */
function parseChanges(schema: z.core.$ZodType, value: unknown, old: unknown): unknown {
  if (value === old) return old
  if (schema instanceof z.ZodArray && Array.isArray(value) && Array.isArray(old)) {
    const oldItems = once(() => new Set(old))
    const isOld = (item: unknown, at: number): boolean =>
      at in old && (item === old[at] || oldItems().has(item))
    return limitsOf(schema)
      .parse(value)
      .map((item, at) => (isOld(item, at) ? item : z.parse(schema.element, item)))
  }
  if (schema._zod.def.checks?.length || value == null) return z.parse(schema, value)
  const inner =
    schema instanceof z.ZodDiscriminatedUnion
      ? optionsOf(schema).find(({ matches }) => matches(value) && matches(old))?.option
      : innerSchema(schema)
  if (inner) return parseChanges(inner, value, old)
  if (!(schema instanceof z.ZodObject) || !isObject(value) || !isObject(old)) return z.parse(schema, value)
  const parsed: Record<string, unknown> = {}
  for (const key in schema.shape) {
    const part = parseChanges(schema.shape[key], value[key], old[key])
    if (part !== undefined) parsed[key] = part
  }
  return parsed
}

/** A valid record with some fields changed. It costs what changed, however large the rest. */
export function parsePatched<T extends TableName>(table: T, record: RecordOf<T>, patch: object): RecordOf<T> {
  const patched = { ...record, ...patch }
  const [, parsed] = attempt(() => parseChanges(TABLES[table].schema, patched, record))
  // Parsing the whole says which field is at fault.
  return (parsed as RecordOf<T> | null) ?? parseRecord(table, patched)
}

export type Lookup = <T extends TableName>(table: T, id: Id) => RecordOf<T> | undefined

const REFERENCES_FROM = groupBy(REFERENCES, ({ from }) => from)

/** Throws if the record points at something missing, or is a location nested in itself. */
export function checkLinks(find: Lookup, table: TableName, record: AnyRecord): void {
  for (const { to, targets } of REFERENCES_FROM[table] ?? []) {
    if (targets(record).some((id) => !find(to, id)))
      throw new InputError(
        `The ${describeRecord(table, record)} refers to a ${NOUNS[to]} that does not exist.`,
      )
  }
  if (table === 'locations') checkNesting(find, record as Location)
}

function checkNesting(find: Lookup, location: Location): void {
  let depth = 0
  for (let id = location.parentId; id; id = find('locations', id)?.parentId ?? null) {
    if (id === location.id)
      throw new InputError(
        `“${location.name}” cannot be put inside itself, or inside a place that it contains.`,
      )
    if (++depth > LIMITS.nesting)
      throw new InputError(`“${location.name}” is nested more than ${LIMITS.nesting} places deep.`)
  }
}
