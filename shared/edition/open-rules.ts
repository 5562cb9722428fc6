import type { Being, Campaign, Homebrew, JsonFields, Settings } from '@shared/campaign'
import { rulesOf, type Field } from '@shared/rules'
import { findCatalogue, HOUSE_TABLES } from '@shared/systems'
import { fold } from '@shared/text'

const openFields = (values: JsonFields, form: Field[] = []): JsonFields =>
  Object.fromEntries(
    Object.entries(values).filter(([name]) => !form.some(({ key, secret }) => secret && key === name)),
  )

/** The homebrew that these sheets name, without which their statblocks would come out wrong. */
export function openHomebrew(campaign: Campaign, beings: Being[]): Homebrew[] {
  const sheets = fold(JSON.stringify(beings.map((being) => being.sheets)))
  const isNamed = (text: string): boolean => sheets.includes(fold(JSON.stringify(text)))
  return [...campaign.homebrew.values()]
    .filter(({ id, name }) => isNamed(id) || isNamed(name))
    .map((entry) => ({
      ...entry,
      fields: openFields(entry.fields, findCatalogue(entry.catalogue)?.form(rulesOf(campaign))),
    }))
}

/** The GM's house tables, but for those with a secret column. */
export function openHouseTables({ settings }: Campaign): Settings['house'] {
  const open = HOUSE_TABLES.filter(({ columns }) => !columns.some(({ secret }) => secret))
  return Object.fromEntries(
    Object.entries(settings.house).filter(([id]) => open.some((table) => table.id === id)),
  )
}
