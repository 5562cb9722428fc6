import { z } from 'zod'

// Foundry's files leave out whatever is unused, and its versions differ.

/** A part that may be missing. Whatever else it holds is kept, since a description can look it up. */
export const part = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.infer<z.ZodObject<Shape, z.core.$loose>>> =>
  z.preprocess((value) => value ?? {}, z.looseObject(shape))

export const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((value) => (Array.isArray(value) ? value : []), z.array(item))

export const keyed = <Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  z.preprocess((each) => each ?? {}, z.record(z.string(), value))

export const number = z.number().nullable().catch(null)
