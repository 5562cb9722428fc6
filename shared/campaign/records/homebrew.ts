import { z } from 'zod'
import { defineTable, field, idOf } from '../descriptor'
import { publicName } from './described'
import { jsonFields, optionalId, text } from './fields'

/** The GM's own entry in one of a rule system's catalogues. */
export const homebrewTable = defineTable({
  noun: 'homebrew entry',
  fields: {
    id: idOf('homebrew'),
    catalogue: field(z.string(), { players: true }),
    name: publicName,
    description: field(text, { players: true }),
    /** The built-in entry that it is a variant of, whose special rules it follows. */
    basedOn: field(optionalId, { players: true }),
    fields: field(jsonFields.default({}), { players: true }),
  },
})
export type Homebrew = z.infer<typeof homebrewTable.schema>
