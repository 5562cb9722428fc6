import type { z } from 'zod'
import type { Field, JsonFields } from '@shared/campaign'
import type { Random } from '@shared/base/dice'
import { byIdentity } from '@shared/base/memo'
import { withoutSecrets } from '@shared/base/secrets'
import { fold } from '@shared/base/text'
import {
  inputsOf,
  valuesSchema,
  type FormChanges,
  type RuleFields,
  type ValuesOf,
  type WrittenValues,
} from './field-schemas'
import type { HouseTable } from './house-table'
import { DEFAULT_RULES, type Rules } from './rules'

interface Named {
  id: string
  name: string
  description: string
}

interface Origin {
  homebrew: boolean
  /** What a rule about one entry checks: its own id, or that of the built-in entry that it is a variant of. */
  baseId: string
}

export type Entry<Fields = JsonFields> = Named & Fields & Origin

/** A rulebook's list (kinds, powers, spells), to which the GM can add entries. */
export interface Catalogue<Fields = JsonFields> {
  /** Stored in campaigns, so it never changes: `system.catalogue`. */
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
  /** The built-in entries whose names mean what they do in any book, so that a conversion may swap them. */
  generic?: string[]
  entries(rules: Rules): Entry<Fields>[]
  /**
   * The entry that a stored value stands for. A built-in name, which never changes, is as good as an id.
   * With a secret part, it is the entry that players would find, under the name as it is written.
   */
  find(rules: Rules, id: string | null): Entry<Fields> | undefined
  /** The entry that the GM means by a name or a label, typed in any letter case. Store its id. */
  named(rules: Rules, typed: string): Entry<Fields> | undefined
  /** What to type for an entry: its name, and a mark if one of the GM's own has taken that. */
  labelOf(rules: Rules, entry: Named): string
}

interface Index<Own> {
  list: Own[]
  byId: Map<string, Own>
  byLabel: Map<string, Own>
  labels: Map<string, string>
}

function indexOf<Own extends Named & Origin>(builtIn: Own[], own: Own[]): Index<Own> {
  const list = [...builtIn, ...own]
  const byId = new Map([
    ...builtIn.map((entry) => [fold(entry.name), entry] as const),
    ...list.map((entry) => [fold(entry.id), entry] as const),
  ])
  const byLabel = new Map<string, Own>()
  const labels = new Map<string, string>()
  for (const entry of [...own, ...builtIn]) {
    let label = entry.name
    for (let count = 2; byLabel.has(fold(label)); count++)
      label = `${entry.name} (${entry.homebrew || count > 2 ? count : 'built-in'})`
    byLabel.set(fold(label), entry)
    labels.set(entry.id, label)
  }
  return { list, byId, byLabel, labels }
}

/** A built-in entry as it is written. Its id defaults to its name in lower case. */
export type BuiltIn<Fields extends RuleFields> = { id?: string; description: string } & WrittenValues<Fields>

type Definition<Fields extends RuleFields> = Pick<
  Catalogue,
  'id' | 'title' | 'noun' | 'generate' | 'generic'
> & {
  /** An entry's own fields, beside its name and description. */
  fields: Fields
  formChanges?(rules: Rules, entry?: ValuesOf<Fields>): FormChanges<Fields>
  /** The book's entries by name. One whose fields all have their defaults is only its description. */
  builtIn: Record<string, string | NoInfer<BuiltIn<Fields>>>
  /** A built-in entry cannot be edited, so whatever in it is a house default comes from house tables. */
  house?: {
    tables: HouseTable[]
    amend(entry: Entry<ValuesOf<Fields>>, rules: Rules): Partial<ValuesOf<Fields>>
  }
}

export function catalogue<Fields extends RuleFields>(
  definition: Definition<Fields>,
): Catalogue<ValuesOf<Fields>> {
  type Own = Entry<ValuesOf<Fields>>
  const schema = valuesSchema(definition.fields)
  const entry = ({ id, name, description }: Named, fields: unknown, origin: Origin): Own => ({
    ...schema.parse(fields),
    id,
    name,
    description,
    ...origin,
  })
  const builtIn = Object.entries(definition.builtIn).map(([name, written]) => {
    const raw = typeof written === 'string' ? { id: undefined, description: written } : written
    const id = raw.id ?? fold(name)
    return entry({ ...raw, id, name }, raw, { homebrew: false, baseId: id })
  })

  const ownEntries = (homebrew: Rules['homebrew']): Own[] =>
    [...homebrew.values()]
      .filter((record) => record.catalogue === definition.id)
      .map((record) => entry(record, record.fields, { homebrew: true, baseId: record.basedOn ?? record.id }))

  const asWritten = byIdentity((homebrew: Rules['homebrew']) => indexOf(builtIn, ownEntries(homebrew)))
  const amended = byIdentity((house: Rules['house']) =>
    byIdentity((homebrew: Rules['homebrew']) =>
      indexOf(
        builtIn.map((each) => ({
          ...each,
          ...definition.house?.amend(each, { ...DEFAULT_RULES, house, homebrew }),
        })),
        ownEntries(homebrew),
      ),
    ),
  )

  const indexed = ({ house, homebrew }: Rules): Index<Own> =>
    (definition.house?.tables.some(({ id }) => house[id]) ? amended(house) : asWritten)(homebrew)
  const byId = (rules: Rules, id: string): Own | undefined => indexed(rules).byId.get(fold(id))
  function find(rules: Rules, id: string | null): Own | undefined {
    if (!id) return undefined
    const exact = byId(rules, id)
    if (exact) return exact
    const open = byId(rules, withoutSecrets(id))
    return open && { ...open, name: id }
  }

  return {
    ...definition,
    schema,
    form: (rules, entry) => inputsOf(definition.fields, rules, definition.formChanges?.(rules, entry)),
    entries: (rules) => indexed(rules).list,
    find,
    named: (rules, typed) => indexed(rules).byLabel.get(fold(typed)) ?? byId(rules, typed),
    labelOf: (rules, { id, name }) =>
      (byId(rules, id)?.name === name && indexed(rules).labels.get(id)) || name,
  }
}
