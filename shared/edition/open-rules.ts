import { omitBy } from 'es-toolkit'
import type { Being, Campaign, Homebrew, JsonFields, Settings } from '@shared/campaign'
import { rulesOf } from '@shared/rules'
import { findCatalogue, HOUSE_TABLES } from '@shared/systems'
import { fold } from '@shared/text'

/** An entry's fields, but for those that its catalogue calls secret. */
export function openFields(campaign: Campaign, { catalogue, fields }: Homebrew): JsonFields {
  const form = findCatalogue(catalogue)?.form(rulesOf(campaign)) ?? []
  return omitBy(fields, (_, name) => form.some(({ key, secret }) => secret && key === name)) as JsonFields
}

/** The homebrew that these sheets name, without which their statblocks would come out wrong. */
export function openHomebrew(campaign: Campaign, beings: Being[]): Homebrew[] {
  const sheets = fold(JSON.stringify(beings.map((being) => being.sheets)))
  const isNamed = (text: string): boolean => sheets.includes(fold(JSON.stringify(text)))
  return [...campaign.homebrew.values()].filter(({ id, name }) => isNamed(id) || isNamed(name))
}

/** The GM's house tables, but for those with a secret column. */
export function openHouseTables({ settings }: Campaign): Settings['house'] {
  const open = HOUSE_TABLES.filter(({ columns }) => !columns.some(({ secret }) => secret))
  return Object.fromEntries(
    Object.entries(settings.house).filter(([id]) => open.some((table) => table.id === id)),
  )
}
