import type { z } from 'zod'
import type { JsonFields } from '@shared/campaign'
import type { Random } from '@shared/dice'
import { fold } from '@shared/text'
import type { Field } from './form'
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
  form(rules: Rules): Field[]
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
  const cache = new WeakMap<Rules['homebrew'], { list: Own[]; byKey: Map<string, Own> }>()

  function indexed({ homebrew }: Rules): { list: Own[]; byKey: Map<string, Own> } {
    const cached = cache.get(homebrew)
    if (cached) return cached
    const own = [...homebrew.values()].filter((record) => record.catalogue === definition.id)
    const list = [...builtIn, ...own.map((record) => entry(record, record.fields, true))]
    const byKey = new Map([
      ...list.map((item) => [fold(item.name), item] as const),
      ...list.map((item) => [fold(item.id), item] as const),
    ])
    cache.set(homebrew, { list, byKey })
    return { list, byKey }
  }

  return {
    ...definition,
    schema: definition.schema as z.ZodType as z.ZodType<z.output<Schema>>,
    entries: (rules) => indexed(rules).list,
    find: (rules, idOrName) => indexed(rules).byKey.get(fold(idOrName ?? '')),
  }
}
