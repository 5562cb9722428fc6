import path from 'node:path'
import { InputError } from '@shared/base/errors'
import type { Disk } from './disk'
import { Shelf } from './shelf'

/** The folder that Veilkeeper makes within the one that the GM chose. */
export const SHELF_NAME = 'Veilkeeper backups'

const isWithin = (inner: string, outer: string): boolean =>
  path.join(inner, path.sep).startsWith(path.join(outer, path.sep))

/** The second folder that the GM means by choosing this one. Throws an InputError if it will not do. */
export async function secondFolderFor(disk: Disk, chosen: string, dataFolder: string): Promise<string> {
  if (!path.isAbsolute(chosen)) throw new InputError('Give the folder’s full path.')
  if (!(await disk.stat(chosen))?.isDirectory()) throw new InputError(`There is no folder at ${chosen}.`)
  const folder = await aboveShelf(disk, chosen)
  const shelf = path.join(folder, SHELF_NAME)
  const hasShelf = await disk.stat(shelf)
  const written = hasShelf ? await disk.realPath(shelf) : path.join(await disk.realPath(folder), SHELF_NAME)
  if ((await disk.stat(dataFolder)) && isWithin(written, await disk.realPath(dataFolder)))
    throw new InputError('Choose a folder outside Veilkeeper’s own, ideally on another disk.')
  if (!hasShelf && (await holdsBackups(new Shelf(disk, folder))))
    throw new InputError(`That folder holds backups. Rename it “${SHELF_NAME}”, and choose it again.`)
  return folder
}

/** A GM looking for their backups opens the folder that has the name, or a campaign's folder within it. */
async function aboveShelf(disk: Disk, chosen: string): Promise<string> {
  if (await disk.stat(path.join(chosen, SHELF_NAME))) return chosen
  const real = await disk.realPath(chosen)
  const shelf = [path.resolve(chosen), real, path.dirname(real)].find(
    (it) => path.basename(it) === SHELF_NAME,
  )
  return shelf ? path.dirname(shelf) : chosen
}

async function holdsBackups(shelf: Shelf): Promise<boolean> {
  for (const id of await shelf.campaignIds()) if ((await shelf.files(id)).length > 0) return true
  return false
}
