import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { TABLES, type Minutes, type TableName } from '@shared/campaign'
import { innerSchema, optionsOf } from '@shared/campaign/descriptor'
import { conditionSchema, recurrenceSchema } from '@shared/campaign/records/calendar'
import type { Condition, Recurrence } from '@shared/campaign/records/calendar'
import { minutes } from '@shared/campaign/records/fields'
import type { Carrier } from './carry'

type Carry = (value: unknown, carrier: Carrier) => unknown

/** How to carry each time, condition and recurrence within a schema, unless it has none. */
function carryOf(schema: z.core.$ZodType): Carry | undefined {
  if (schema === minutes) return (at, carrier) => carrier.time(at as Minutes)
  if (schema === conditionSchema) return (condition, carrier) => carrier.condition(condition as Condition)
  if (schema === recurrenceSchema) return (when, carrier) => carrier.recurrence(when as Recurrence)
  const inner = schema instanceof z.ZodArray ? schema.element : innerSchema(schema)
  if (inner) {
    const carry = carryOf(inner)
    if (carry && schema instanceof z.ZodArray)
      return (items, carrier) => (items as unknown[]).map((item) => carry(item, carrier))
    return carry && ((value, carrier) => (value == null ? value : carry(value, carrier)))
  }
  const parts = partsOf(schema)
  if (parts.length === 0) return undefined
  return (value, carrier) => parts.reduce((carried, carry) => carry(carried, carrier), value)
}

/** One carry for each dated option of a union, or each dated field of an object. */
function partsOf(schema: z.core.$ZodType): Carry[] {
  if (schema instanceof z.ZodDiscriminatedUnion)
    return optionsOf(schema).flatMap(({ option, matches }): Carry[] => {
      const carry = carryOf(option)
      return carry ? [(value, carrier) => (matches(value) ? carry(value, carrier) : value)] : []
    })
  return Object.entries(schema instanceof z.ZodObject ? schema.shape : {}).flatMap(([key, part]): Carry[] => {
    const carry = carryOf(part)
    if (!carry) return []
    return [(value, carrier) => ({ ...Object(value), [key]: carry(Object(value)[key], carrier) })]
  })
}

const CARRIES = mapValues(TABLES, ({ schema }) => carryOf(schema))

export const isDated = (table: TableName): boolean => CARRIES[table] !== undefined

/** A record with all that it says of time put into the terms of another calendar. */
export const carryRecord = <R>(table: TableName, record: R, carrier: Carrier): R =>
  (CARRIES[table]?.(record, carrier) ?? record) as R
