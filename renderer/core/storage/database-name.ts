import { sha256 } from '@shared/archive/container'
import type { HostInfo } from '@shared/host'

/**
 * A copy of a data folder has the original's id, and a browser may be shown both at one address. There the
 * first path to use an id keeps the plain name, and any other has its own. Electron's database is in the folder.
 */
export async function databaseName({ kind, folderId, dataFolder }: HostInfo): Promise<string> {
  const name = `veilkeeper-${folderId}`
  if (kind === 'electron') return name
  const key = `veilkeeper.folder.${folderId}`
  const first = localStorage.getItem(key) ?? dataFolder
  localStorage.setItem(key, first)
  // It may also name a storage bucket, which allows at most 63 plain characters.
  return first === dataFolder
    ? name
    : `${name}-${(await sha256(new TextEncoder().encode(dataFolder))).slice(0, 12)}`
}
