import { union } from 'es-toolkit'
import {
  findPicture,
  pictureNamer,
  type Campaign,
  type Draft,
  type Id,
  type VaultFile,
} from '@shared/campaign'
import { inFile, notice, type Problem } from '../../batch'
import type { NamedPicture } from '../../vault/links'
import type { Vault } from '../../vault/read'
import type { KnownVault } from './known-vault'
import { rowIdFor, type ListedFile } from './place-pages'

/** The pictures that some rows stand for. */
export const picturesOf = ({ pictures }: Campaign, rows: VaultFile[]): NamedPicture[] =>
  rows.flatMap(({ path, record }) => {
    const picture = record?.table === 'pictures' && pictures.get(record.id)
    return picture ? { path, name: picture.name, image: picture.image } : []
  })

/**
 * Adds the vault's new pictures and replaces its changed ones. Each keeps its name, so that embeds still find it.
 * One that is as an earlier import had it is listed as `older`, and replaces nothing unless its row is `ticked`.
 */
export function mergePictures(
  draft: Draft,
  vault: Vault,
  known: KnownVault,
  freeId: (wanted: Id) => Id,
  ticked: ReadonlySet<Id>,
): { problems: Problem[]; older: ListedFile[] } {
  const older: ListedFile[] = []
  const campaign = draft.original
  const nameFor = pictureNamer(campaign)
  // A picture that another file stands for would change with that file.
  const filed = new Set([...campaign.vaultFiles.values()].map(({ record }) => record?.id))
  const problems = vault.pictures.flatMap(({ path: chosenPath, image }) => {
    const [row, path] = [known.rowsByPath.get(chosenPath), known.wholePath(chosenPath)]
    const rowId = row?.id ?? freeId(rowIdFor(known.name, path))
    const namesake = findPicture(campaign, path)
    const twin = namesake?.image.hash === image.hash && !filed.has(namesake.id) ? namesake : undefined
    const old = campaign.pictures.get(row?.record?.id) ?? twin
    const isChanged = old !== undefined && old.image.hash !== image.hash
    const earlier = row?.earlier ?? []
    if (isChanged && earlier.includes(image.hash)) {
      older.push({ id: rowId, name: old.name, path })
      if (!ticked.has(rowId)) return []
    }
    const { id } = draft.put('pictures', {
      id: old?.id ?? rowId,
      name: old?.name ?? nameFor(path, image),
      image,
    })
    filed.add(id)
    draft.put('vaultFiles', {
      id: rowId,
      vault: known.name,
      path,
      readAs: 'pictures',
      record: { table: 'pictures', id },
      earlier: isChanged ? union(earlier, [old.image.hash]) : earlier,
    })
    return isChanged
      ? inFile(path, notice('This picture has changed, and replaces the one in the campaign.'))
      : []
  })
  return { problems, older }
}
