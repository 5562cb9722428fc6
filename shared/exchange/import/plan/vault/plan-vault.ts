import { pictureNamer, type Draft, type InputOf, type Note, type TableName } from '@shared/campaign'
import { attemptFile, type ImportedTable, type Problem } from '../../batch'
import type { Vault } from '../../vault/read'
import { vaultRecords } from '../../vault/records'
import { noteValues } from '../edited-notes'
import { fingerprint } from '../fingerprint'
import type { PlannedRecord, PlanOptions } from '../plan'

export interface VaultPlan {
  placed: Omit<PlannedRecord, 'action'>[]
  problems: Problem[]
  matched: boolean
  guessedSystem: boolean
}

/** Puts a vault's records, pictures and files into the draft. */
export function planVault(draft: Draft, vault: Vault, options: PlanOptions): VaultPlan {
  const campaign = draft.original
  const { revealed } = options
  const placed: VaultPlan['placed'] = []
  const fileId = (path: string): string => `file-${fingerprint([vault.name, path])}`
  const put = (table: TableName, values: object & { id: string }, initial: object = {}): void =>
    void draft.put(table, { ...(draft.get(table, values.id) ?? initial), ...values } as InputOf<TableName>)

  const nameFor = pictureNamer(campaign)
  const pictures = vault.pictures.map(({ path, image }) => {
    const id = fileId(path)
    const { name } = draft.put('pictures', {
      id,
      name: campaign.pictures.get(id)?.name ?? nameFor(path, image),
      image,
    })
    draft.put('vaultFiles', {
      id,
      vault: vault.name,
      path,
      readAs: 'pictures',
      record: { table: 'pictures', id },
    })
    return { path, name, image }
  })

  const { pages, problems, guessedSystem } = vaultRecords({ ...vault, pictures }, campaign, options)
  const sources = new Map(vault.pages.map((each) => [each.page, each]))
  for (const { page, table, id, values, initial, ties, drawn } of pages)
    attemptFile(problems, page.path, () => {
      const given =
        table === 'notes'
          ? noteValues(values as Note, campaign.notes.get(id), options.mode === 'overwrite')
          : values
      put(table, { ...given, id }, { revealed, ...initial })
      for (const each of [...ties, ...drawn]) put(each.table, each.values, { revealed })
      for (const each of [{ table, values: { ...values, id } }, ...drawn])
        placed.push({
          table: each.table as ImportedTable,
          id: each.values.id,
          name: each.values.name,
          row: null,
        })
      const { source, encoding } = sources.get(page) ?? {}
      const file = { vault: vault.name, path: page.path, readAs: table, source, encoding }
      draft.put('vaultFiles', { ...file, id: fileId(page.path), record: { table, id } })
    })
  if (vault.choices) draft.updateSettings({ pageChoices: vault.choices })
  return { placed, problems, guessedSystem, matched: placed.some(({ table, id }) => campaign[table].has(id)) }
}
