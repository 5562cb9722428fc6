import { z } from 'zod'
import { id, jsonFields, name, optionalId, text } from './fields'

/** The GM's own entry in one of a rule system's catalogues. */
export const homebrewSchema = z.object({
  id,
  catalogue: z.string(),
  name,
  description: text,
  /** The built-in entry that it is a variant of, whose special rules it follows. */
  basedOn: optionalId,
  fields: jsonFields.default({}),
})
export type Homebrew = z.infer<typeof homebrewSchema>
