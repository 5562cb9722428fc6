import path from 'node:path'
import { InputError } from '@shared/base/errors'
import type { Disk } from '../files/disk'
import { BackupStore } from './backup-store'

/** The folder that Veilkeeper makes within the one that the GM chose. */
export const STORE_FOLDER_NAME = 'Veilkeeper backups'

const isWithin = (inner: string, outer: string): boolean =>
  path.join(inner, path.sep).startsWith(path.join(outer, path.sep))

/** The second folder that the GM means by choosing this one. Throws an InputError if it will not do. */
export async function secondFolderFor(disk: Disk, chosen: string, dataFolder: string): Promise<string> {
  if (!path.isAbsolute(chosen)) throw new InputError('Give the folder’s full path.')
  if (!(await disk.stat(chosen))?.isDirectory()) throw new InputError(`There is no folder at ${chosen}.`)
  const folder = await folderAboveStore(disk, chosen)
  const store = path.join(folder, STORE_FOLDER_NAME)
  const hasStore = await disk.stat(store)
  const written = hasStore
    ? await disk.realPath(store)
    : path.join(await disk.realPath(folder), STORE_FOLDER_NAME)
  if ((await disk.stat(dataFolder)) && isWithin(written, await disk.realPath(dataFolder)))
    throw new InputError('Choose a folder outside Veilkeeper’s own, ideally on another disk.')
  if (!hasStore && (await holdsBackups(new BackupStore(disk, folder))))
    throw new InputError(`That folder holds backups. Rename it “${STORE_FOLDER_NAME}”, and choose it again.`)
  return folder
}

/** A GM looking for their backups opens the folder that has the name, or a campaign's folder within it. */
async function folderAboveStore(disk: Disk, chosen: string): Promise<string> {
  if (await disk.stat(path.join(chosen, STORE_FOLDER_NAME))) return chosen
  const real = await disk.realPath(chosen)
  const store = [path.resolve(chosen), real, path.dirname(real)].find(
    (it) => path.basename(it) === STORE_FOLDER_NAME,
  )
  return store ? path.dirname(store) : chosen
}

async function holdsBackups(store: BackupStore): Promise<boolean> {
  for (const id of await store.campaignIds()) if ((await store.files(id)).length > 0) return true
  return false
}
