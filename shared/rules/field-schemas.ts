import { z } from 'zod'
import { diceRange, isDice } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'

export const blankInt = (min: number, max: number): z.ZodDefault<z.ZodNullable<z.ZodInt>> =>
  z.int().min(min).max(max).nullable().default(null)

export const blankText = z
  .string()
  .max(LIMITS.textLength, `is longer than ${LIMITS.textLength} characters`)
  .nullable()
  .default(null)

export const blankFlag = z
  .boolean()
  .nullish()
  .transform((value) => value ?? false)

/** Dice that can only come to a total within bounds, so that whatever is rolled with them is valid. */
export const diceWithin = (min: number, max: number): z.ZodString =>
  z
    .string()
    .refine(
      (dice) => isDice(dice) && diceRange(dice).min >= min && diceRange(dice).max <= max,
      `must be dice, such as 3d6+6, that come to between ${min} and ${max}`,
    )

/** A field that a cleared input leaves null. */
export const orBlank = <T>(schema: z.ZodType<T>): z.ZodDefault<z.ZodType<T | null>> =>
  z.preprocess((value) => (value === '' ? null : value), schema.nullable()).default(null)
