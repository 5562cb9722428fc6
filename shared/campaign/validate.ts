import type { z } from 'zod'
import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import type { Id } from './records/fields'
import type { Location } from './records/location'
import { REFERENCES } from './references'
import { describeRecord, NOUNS, SCHEMAS, type AnyRecord, type RecordOf, type TableName } from './tables'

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

export function parseRecord<T extends TableName>(table: T, input: unknown): RecordOf<T> {
  const schema: z.ZodType = SCHEMAS[table]
  return parseOrExplain(schema, input, () => `In the ${describeRecord(table, Object(input))}`) as RecordOf<T>
}

export type Lookup = <T extends TableName>(table: T, id: Id) => RecordOf<T> | undefined

/** Throws if the record points at something missing, or is a location nested in itself. */
export function checkLinks(find: Lookup, table: TableName, record: AnyRecord): void {
  for (const { from, to, targets } of REFERENCES) {
    if (from === table && targets(record).some((id) => id && !find(to, id)))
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
