import { z } from 'zod'
import { described } from './fields'

/** A note that stands alone. Its Markdown is in `notes`, as on every other record. */
export const noteSchema = z.object({
  ...described,
  /** A fingerprint of each field as a file last gave it, by which a second import tells the GM's edits. */
  imported: z.record(z.string(), z.string()).optional(),
})
export type Note = z.infer<typeof noteSchema>
