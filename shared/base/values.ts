import { z } from 'zod'

export interface Named {
  id: string
  name: string
}

/** Whether a value is an object as JSON means it: neither null nor a list. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** As in JSON, a field that is undefined is not there. */
export const keysOf = (fields: Record<string, unknown>): string[] =>
  Object.keys(fields).filter((key) => fields[key] !== undefined)

/** Whether two values have the same JSON. It stops at the first difference, and skips what they share. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameValue(item, b[at]))
  if (!isObject(a) || !isObject(b)) return false
  const keys = keysOf(a)
  return sameValue(keys, keysOf(b)) && keys.every((key) => sameValue(a[key], b[key]))
}

export const asList = (json: unknown): unknown[] => (Array.isArray(json) ? json : [json])

/** Text that may be missing, null or a number. */
export const looseText = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''))
