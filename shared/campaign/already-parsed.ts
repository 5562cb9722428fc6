// The window's content security policy keeps Zod from compiling its parsers, and without them it spends most of
// its time building copies. What we stored is nearly always just what it would build, which is far quicker to check.
import { z } from 'zod'
import { byIdentity } from '@shared/base/memo'
import { isObject, sameValue } from '@shared/base/values'
import { optionsOf } from './descriptor'
import { isCleanJson, json } from './records/json'

type Schema = z.core.$ZodType
type Test = (value: unknown) => boolean

const isPlain = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && Object.getPrototypeOf(value) === Object.prototype

const parsesToItself =
  (schema: Schema): Test =>
  (value) => {
    const result = z.safeParse(schema, value)
    return result.success && sameValue(result.data, value)
  }

function objectTest({ shape }: z.ZodObject): Test {
  const fields = Object.entries<Schema>(shape).map(([key, schema]) => ({
    key,
    test: testOf(schema),
    optional: schema instanceof z.ZodOptional && z.safeParse(schema, undefined).data === undefined,
  }))
  return (value) => {
    if (!isPlain(value)) return false
    const keys = Object.keys(value)
    let at = 0
    for (const { key, test, optional } of fields) {
      const present = keys[at] === key
      if (present ? !test(value[key]) : !optional) return false
      if (present) at++
    }
    return at === keys.length
  }
}

function recordTest({ keyType, valueType }: z.ZodRecord): Test {
  const [isKey, isValue] = [testOf(keyType), testOf(valueType)]
  return (value) =>
    isPlain(value) &&
    Object.keys(value).every((key) => key !== '__proto__' && isKey(key) && isValue(value[key]))
}

/** Leaves out the schema's own checks, such as a length or a refinement. */
function shapeTest(schema: Schema): Test | undefined {
  if (schema instanceof z.ZodString) return (value) => typeof value === 'string'
  if (schema instanceof z.ZodNumber) return Number.isFinite
  if (schema instanceof z.ZodBoolean) return (value) => typeof value === 'boolean'
  if (schema instanceof z.ZodEnum) return (value) => schema._zod.values.has(value as string)
  if (schema instanceof z.ZodObject && !schema.def.catchall) return objectTest(schema)
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodString) return recordTest(schema)
  if (schema instanceof z.ZodArray) {
    const isItem = testOf(schema.element)
    return (value) => Array.isArray(value) && value.findIndex((item) => !isItem(item)) < 0
  }
  if (schema instanceof z.ZodTuple && !schema.def.rest) {
    const tests = schema.def.items.map(testOf)
    return (value) =>
      Array.isArray(value) && value.length === tests.length && tests.every((test, at) => test(value[at]))
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const options = optionsOf(schema).map(({ option, matches }) => ({ test: testOf(option), matches }))
    return (value) => options.find(({ matches }) => matches(value))?.test(value) ?? false
  }
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    const [isInner, nullable] = [testOf(schema.def.innerType), schema instanceof z.ZodNullable]
    return (value) => value !== undefined && ((nullable && value === null) || isInner(value))
  }
  return undefined
}

const testOf: (schema: Schema) => Test = byIdentity((schema: Schema): Test => {
  if (schema === json) return isCleanJson
  const hasShape = shapeTest(schema)
  // A format, such as that of `z.int()`, is both a schema and its first check.
  const checks = [...(schema instanceof z.core.$ZodCheck ? [schema] : []), ...(schema._zod.def.checks ?? [])]
  if (!hasShape) return parsesToItself(schema)
  if (checks.length === 0) return hasShape
  return (value) => {
    if (!hasShape(value)) return false
    const payload = { value: value as never, issues: [] }
    for (const check of checks) void check._zod.check(payload)
    return payload.issues.length === 0 && payload.value === value
  }
})

/** True only if the value is valid, and parsing would neither add, drop, change nor move any part of it. */
export const isAlreadyParsed = (schema: Schema, value: unknown): boolean => testOf(schema)(value)
