import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'

export const id = z.string().min(1).max(100)
export const optionalId = id.nullable().default(null)
export type Id = string

export const line = z.string().max(LIMITS.nameLength, `is longer than ${LIMITS.nameLength} characters`)
export const name = line.refine((value) => value.trim() !== '', 'cannot be blank')
export const text = z
  .string()
  .max(LIMITS.textLength, `is longer than ${LIMITS.textLength} characters`)
  .default('')
export const flag = z.boolean().default(false)

export const minutes = z.int().min(-LIMITS.minutes).max(LIMITS.minutes)

export const FACES = ['both', 'material', 'spirit'] as const
export const face = z.enum(FACES).default('both')
export type Face = (typeof FACES)[number]

export { assetHash } from '@shared/base/images/schema'

export const jsonFields = z.record(z.string(), z.json())
export type JsonFields = z.infer<typeof jsonFields>
export type Json = JsonFields[string]

/** What the GM writes about anything. Players never see `secrets`, nor a record that is not `revealed`. */
export const described = {
  id,
  name,
  tags: z.array(name).default([]),
  notes: text,
  secrets: text,
  revealed: flag,
  /** Pinned to the Tonight page. */
  tonight: flag,
}

/** Imported columns that Veilkeeper has no field for, kept to be exported again. */
export const customFields = z.record(z.string(), z.string()).default({})
