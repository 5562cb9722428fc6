import type { Draft, Homebrew, JsonFields } from '@shared/campaign'
import type { Catalogue, Entry, HouseTable } from '@shared/rules'

/** A table that equals its defaults is not stored, so that it does not show as changed. */
export function setHouseRows(draft: Draft, table: HouseTable, rows: JsonFields[]): void {
  const { [table.id]: previous, ...others } = draft.campaign.settings.house
  const written = (each: JsonFields[]): string => JSON.stringify(table.schema.safeParse(each).data)
  const isDefault = written(rows) === written(table.defaults)
  draft.updateSettings({ house: isDefault ? others : { ...others, [table.id]: rows } })
}

export const newEntryName = ({ noun }: Catalogue): string => `New ${noun}`

export const copyEntry = (draft: Draft, catalogue: Catalogue, entry: Entry): Homebrew =>
  draft.put('homebrew', {
    catalogue: catalogue.id,
    name: `${entry.name} (variant)`,
    description: entry.description,
    basedOn: entry.homebrew && entry.baseId === entry.id ? null : entry.baseId,
    fields: catalogue.schema.parse(entry),
  })
