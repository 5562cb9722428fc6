import { z } from 'zod'

/** What a map remembers of the generator's world that it was imported from, so that another import can update it. */
export const mapSource = z.object({
  seed: z.string(),
  /** The file's pixels run down from this height, and each is so many map units. The map's `origin` then applies. */
  frame: z.object({ top: z.number(), unit: z.number().positive() }),
  /** By the file's key for each thing, a digest of each field as last imported, and the record's `id` if the key does not give it. */
  told: z.record(z.string(), z.record(z.string(), z.string())),
})
export type MapSource = z.infer<typeof mapSource>
