import { z } from 'zod'
import { described } from './fields'

/** A note that stands alone. Its Markdown is in `notes`, as on every other record. */
export const noteSchema = z.object(described)
export type Note = z.infer<typeof noteSchema>
