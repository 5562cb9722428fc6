import { z } from 'zod'

export interface Named {
  id: string
  name: string
}

/** Whether a value is an object as JSON means it: neither null nor a list. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const asList = (json: unknown): unknown[] => (Array.isArray(json) ? json : [json])

/** Text that may be missing, null or a number. */
export const looseText = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''))
