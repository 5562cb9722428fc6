import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { json } from './json'

export const id = z.string().min(1).max(100)
export const optionalId = id.nullable().default(null)
export type Id = string
/** The id of a record in one table. Any string passes for one, but another table's id does not. */
export type IdOf<Table extends string> = Id & { readonly table?: Table }

export const line = z.string().max(LIMITS.nameLength, `is longer than ${LIMITS.nameLength} characters`)
export const name = line.refine((value) => value.trim() !== '', 'cannot be blank')
export const text = z
  .string()
  .max(LIMITS.textLength, `is longer than ${LIMITS.textLength} characters`)
  .default('')
export const tags = z.array(name).default([])
export const flag = z.boolean().default(false)

export const minutes = z.int().min(-LIMITS.minutes).max(LIMITS.minutes)

export const FACES = ['both', 'material', 'spirit'] as const
export type Face = (typeof FACES)[number]

export const jsonFields = z.record(z.string(), json)
export type JsonFields = z.infer<typeof jsonFields>
export type { Json } from './json'
