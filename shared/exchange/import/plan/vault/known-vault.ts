import { maxBy } from 'es-toolkit'
import { lastPart } from '@shared/base/paths'
import type { Campaign, VaultFile } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { LEAFLET_DATA } from '../../file-names'
import type { Vault } from '../../vault/read'
import { sourceText } from '../../vault/source'
import { followFiles, recogniseVault, type FileState } from './follow-files'

type Remembered = FileState & { row: VaultFile }

/** What the campaign remembers of the vault that is being imported. */
export interface KnownVault {
  /** The name that its rows have, which stays though its folder is renamed. */
  name: string
  isNew: boolean
  /** The folder's name if that is another, or else blank. Undefined if only a part of it was chosen. */
  copy?: string
  rows: VaultFile[]
  /** The row that each file had, by the path that it was read under. */
  rowsByPath: Map<string, VaultFile>
  /** Where a file lies in the whole vault, of which only a part may have been chosen. */
  wholePath(path: string): string
  /** The rows whose files should have been among those chosen, and are not. */
  missing: VaultFile[]
}

const isPictureRow = ({ readAs }: VaultFile): boolean => readAs === 'pictures'

function remembered(campaign: Campaign, row: VaultFile): Remembered {
  const content = isPictureRow(row) ? campaign.pictures.get(row.record?.id)?.image.hash : sourceText(row)
  return { row, path: row.path, content: content ?? '' }
}

function freeName(wanted: string, taken: ReadonlyMap<string, unknown>): string {
  let name = wanted
  for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`.trim()
  return name
}

/** The known vault's folder that was chosen, if most files say that it was not the whole. Else blank. */
function chosenFolder(name: string, pairs: Map<FileState, Remembered>): string {
  const folders = [...pairs].map(([{ path }, old]) =>
    `/${old.path}`.endsWith(`/${name}/${path}`) ? old.path.slice(0, -path.length) : '',
  )
  return maxBy([...groupBy(folders, (folder) => folder)], ([, { length }]) => length)?.[0] ?? ''
}

/** The rows of the pages that name their records. An export may hold those of several vaults. */
function namedRows({ vaultFiles }: Campaign, { pages }: Vault): Map<string, VaultFile> {
  const byRecord = new Map([...vaultFiles.values()].map((row) => [row.record?.id, row]))
  return new Map(
    pages.flatMap(({ id, page, exported }) => {
      const row = exported && byRecord.get(id)
      return row ? [[page.path, row] as const] : []
    }),
  )
}

/** `said` is the GM's word on which vault this is, and null if it is a new one. `unread` are files with errors. */
export function knownVault(
  campaign: Campaign,
  vault: Vault,
  said: string | null | undefined,
  unread: ReadonlySet<string | undefined>,
): KnownVault {
  const pages = vault.pages.map((each) => ({ path: each.page.path, content: sourceText(each) }))
  const pictures = vault.pictures.map(({ path, image }) => ({ path, content: image.hash }))
  const vaults = groupBy(campaign.vaultFiles.values(), (row) => row.vault)
  // A file that is chosen by itself says nothing of the others, so it can only be one of its own name.
  const isLoose = vault.name === ''
  const chosen = new Set([...pages, ...pictures].map(({ path }) => lastPart(path)))
  const candidates = (rows: VaultFile[], arePictures: boolean): Remembered[] =>
    rows
      .filter((row) => isPictureRow(row) === arePictures && row.path !== LEAFLET_DATA)
      .filter(({ path }) => !isLoose || chosen.has(lastPart(path)))
      .map((row) => remembered(campaign, row))
  const pagesOf = new Map([...vaults].map(([name, rows]) => [name, candidates(rows, false)]))
  const name =
    said === undefined
      ? (recogniseVault(vault.name, pages, pagesOf) ?? (isLoose ? '' : undefined))
      : (said ?? undefined)

  const rows = (name !== undefined && vaults.get(name)) || []
  const known = (name !== undefined && pagesOf.get(name)) || []
  const folder = chosenFolder(vault.name, followFiles(pages, known))
  const isChosen = ({ path }: FileState): boolean =>
    path.startsWith(folder) && !unread.has(path.slice(folder.length))
  const follow = (files: FileState[], olds: Remembered[]): [string, VaultFile][] =>
    [
      ...followFiles(
        files.map((file) => ({ ...file, path: folder + file.path })),
        olds.filter(isChosen),
      ),
    ].map(([{ path }, { row }]) => [path.slice(folder.length), row])
  const knownPictures = candidates(rows, true)
  const named = said === null ? new Map<string, VaultFile>() : namedRows(campaign, vault)
  const taken = new Set(named.values())
  const rowsByPath = new Map([
    ...named,
    ...follow(
      pages.filter(({ path }) => !named.has(path)),
      known.filter(({ row }) => !taken.has(row)),
    ),
    ...follow(pictures, knownPictures),
  ])
  const found = new Set(rowsByPath.values())
  return {
    name: name ?? freeName(vault.name, vaults),
    isNew: rows.length === 0,
    copy: isLoose || folder ? undefined : vault.name === (name ?? vault.name) ? '' : vault.name,
    rows: [...new Set([...rows, ...taken])],
    rowsByPath,
    wholePath: (path) => {
      const row = rowsByPath.get(path)
      return row && (isLoose || row.vault !== name) ? row.path : folder + path
    },
    missing: isLoose
      ? []
      : [...known, ...knownPictures].filter(isChosen).flatMap(({ row }) => (found.has(row) ? [] : row)),
  }
}
