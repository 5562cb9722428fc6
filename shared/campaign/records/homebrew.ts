import { z } from 'zod'
import { id, jsonFields, name, text } from './fields'

/** The GM's own entry in one of a rule system's catalogues. */
export const homebrewSchema = z.object({
  id,
  catalogue: z.string(),
  name,
  description: text,
  fields: jsonFields.default({}),
})
export type Homebrew = z.infer<typeof homebrewSchema>
