import { z } from 'zod'
import type { JsonFields } from '@shared/campaign'
import type { Random } from '@shared/dice'
import { byIdentity } from '@shared/memo'
import { fold } from '@shared/text'
import type { Choice, Field } from './form'
import type { HouseTable } from './house-table'
import type { Rules } from './rules'

interface Named {
  id: string
  name: string
  description: string
}

export type Entry<Fields = JsonFields> = Named & Fields & { homebrew: boolean }

/** A rulebook's list (kinds, powers, spells), to which the GM can add entries. */
export interface Catalogue<Fields = JsonFields> {
  /** Stored in campaigns, so it never changes: `mythras.abilities`. */
  id: string
  title: string
  /** What one entry is called: "ability". */
  noun: string
  /** Validates an entry's own fields. Each has a default, so a new homebrew entry can start empty. */
  schema: z.ZodType<Fields>
  /** The inputs that bear on this entry, or every input there can be. */
  form(rules: Rules, entry?: Fields): Field[]
  /** Rolls up a new entry, where the book gives a way. */
  generate?(random: Random, rules: Rules): { name: string; description: string; fields: JsonFields }
  entries(rules: Rules): Entry<Fields>[]
  /** By id, or by name in any letter case. */
  find(rules: Rules, idOrName: string | null): Entry<Fields> | undefined
}

export function catalogue<Schema extends z.ZodType<JsonFields>>(
  definition: Omit<Catalogue<z.output<Schema>>, 'schema' | 'entries' | 'find'> & {
    schema: Schema
    /** A built-in entry's id defaults to its name in lower case. */
    builtIn: (Omit<Named, 'id'> & { id?: string } & z.input<Schema>)[]
    /** A built-in entry cannot be edited, so whatever in it is a house default comes from house tables. */
    house?: {
      tables: HouseTable[]
      amend(entry: Entry<z.output<Schema>>, rules: Rules): Partial<z.output<Schema>>
    }
  },
): Catalogue<z.output<Schema>> {
  type Own = Entry<z.output<Schema>>
  const entry = ({ id, name, description }: Named, fields: unknown, homebrew: boolean): Own => ({
    ...definition.schema.parse(fields),
    id,
    name,
    description,
    homebrew,
  })
  const builtIn = definition.builtIn.map((raw) => entry({ ...raw, id: raw.id ?? fold(raw.name) }, raw, false))
  type Index = { list: Own[]; byKey: Map<string, Own> }

  function indexOf(written: Own[], homebrew: Rules['homebrew']): Index {
    const own = [...homebrew.values()].filter((record) => record.catalogue === definition.id)
    const list = [...written, ...own.map((record) => entry(record, record.fields, true))]
    const byKey = new Map([
      ...list.map((item) => [fold(item.name), item] as const),
      ...list.map((item) => [fold(item.id), item] as const),
    ])
    return { list, byKey }
  }

  const asWritten = byIdentity((homebrew: Rules['homebrew']) => indexOf(builtIn, homebrew))
  const amended = byIdentity((house: Rules['house']) =>
    byIdentity((homebrew: Rules['homebrew']) =>
      indexOf(
        builtIn.map((each) => ({ ...each, ...definition.house?.amend(each, { house, homebrew }) })),
        homebrew,
      ),
    ),
  )

  const indexed = ({ house, homebrew }: Rules): Index =>
    (definition.house?.tables.some(({ id }) => house[id]) ? amended(house) : asWritten)(homebrew)

  return {
    ...definition,
    schema: definition.schema as z.ZodType as z.ZodType<z.output<Schema>>,
    entries: (rules) => indexed(rules).list,
    find: (rules, idOrName) => indexed(rules).byKey.get(fold(idOrName ?? '')),
  }
}

/** For a catalogue whose entries are only a name and a description. */
export const noFields = { schema: z.object({}) as z.ZodType<JsonFields, object>, form: (): Field[] => [] }

export const entryChoices = <Fields>(catalogue: Catalogue<Fields>, rules: Rules): Choice[] =>
  catalogue.entries(rules).map(({ id, name }) => ({ value: id, label: name }))
