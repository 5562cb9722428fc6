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

/** Campaign time: whole minutes since the calendar's epoch. */
export const minutes = z.int().min(-LIMITS.minutes).max(LIMITS.minutes)
export type Minutes = number

/** Map units, with y up and the origin at the map's bottom left. */
export const point = z.tuple([z.number(), z.number()])
export type Point = z.infer<typeof point>

export const FACES = ['both', 'material', 'spirit'] as const
export const face = z.enum(FACES).default('both')
export type Face = (typeof FACES)[number]

export const assetHash = z.string().regex(/^[0-9a-f]{64}$/)

/** An original image in the host's asset store, by SHA-256. Its size is as displayed, after EXIF rotation. */
export const image = z.object({
  hash: assetHash,
  type: z.enum(['image/png', 'image/jpeg', 'image/webp']),
  width: z.int().positive(),
  height: z.int().positive(),
})
export type ImageRef = z.infer<typeof image>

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
