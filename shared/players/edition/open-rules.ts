import { mapValues, pickBy } from 'es-toolkit'
import type { Campaign, Homebrew, Id, Json, JsonFields, Settings } from '@shared/campaign'
import { rulesOf, withCurrentNames } from '@shared/rules'
import { findCatalogue, HOUSE_TABLES } from '@shared/systems'
import { isObject } from '@shared/base/values'
import type { Teller } from './teller'

/** An entry's fields, but for those that its catalogue calls secret, and for other homebrew that players lack. */
export function openFields(campaign: Campaign, entry: Homebrew, uses: (id: Id) => boolean): JsonFields {
  const form = findCatalogue(campaign, entry.catalogue)?.form(rulesOf(campaign)) ?? []
  const isOpen = (item: Json): boolean => {
    const id = isObject(item) ? item.entryId : item
    return typeof id !== 'string' || !campaign.homebrew.has(id) || uses(id)
  }
  const open = pickBy(
    withCurrentNames(entry.fields, campaign),
    (value, name) => isOpen(value) && !form.some(({ key, secret }) => secret && key === name),
  ) as JsonFields
  return mapValues(open, (value) => (Array.isArray(value) ? value.filter(isOpen) : value))
}

/** The GM's house tables, but for those with a secret column, and those that make no sense without their secrets. */
export const openHouseTables = ({ settings: { house } }: Campaign, tell: Teller): Settings['house'] =>
  Object.fromEntries(
    HOUSE_TABLES.flatMap(({ id, columns, schema }) => {
      const rows = !columns.some(({ secret }) => secret) && tell.value(house[id], schema)
      return rows && schema.safeParse(rows).success ? [[id, rows]] : []
    }),
  )
