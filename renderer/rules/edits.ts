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
    fields: catalogue.schema.parse(entry),
  })

/** Before an entry is deleted, whatever holds its id is given its name, which reads well and finds it again. */
export function detachHomebrew(draft: Draft, { id, name }: Homebrew): void {
  const holdsId = (data: object): boolean => JSON.stringify(data).includes(JSON.stringify(id))
  const renamed = <T extends object>(data: T): T =>
    JSON.parse(JSON.stringify(data), (_, value: unknown) => (value === id ? name : value)) as T
  const { campaign } = draft
  for (const table of ['spirits', 'mortals'] as const)
    for (const being of campaign[table].values())
      if (holdsId(being.sheets)) draft.update(table, being.id, { sheets: renamed(being.sheets) })
  for (const other of campaign.homebrew.values())
    if (holdsId(other.fields)) draft.update('homebrew', other.id, { fields: renamed(other.fields) })
}
