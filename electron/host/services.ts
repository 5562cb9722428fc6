import { join } from 'node:path'
import type { HostInfo, Openable, Services } from '@shared/host'
import { version } from '../../package.json'
import { startBackups } from '../backups/services'
import { AssetStore } from '../files/assets'
import { openDataFolder } from '../files/data-folder'

export interface HostOptions {
  kind: HostInfo['kind']
  dataFolder: string
  /** Shows the system's folder dialog; null if the GM cancels. The browser host has none. */
  chooseFolder?: () => Promise<string | null>
}

export interface RunningServices {
  services: Services
  /** Finishes writing and gives up the data folder. */
  stop(): Promise<void>
}

/** Takes the data folder and starts everything that both hosts offer. */
export async function startServices(options: HostOptions): Promise<RunningServices> {
  const folder = await openDataFolder(options.dataFolder)
  const assets = new AssetStore(join(folder.path, 'images'))
  const backups = await startBackups(folder.path, assets, options.chooseFolder)
  const queued: Openable[] = []

  return {
    services: {
      ...backups.services,
      info: async () => ({ kind: options.kind, version, folderId: folder.id, dataFolder: folder.path }),
      putAsset: (bytes) => assets.put(bytes),
      getAsset: backups.getImage,
      queueFile: async (file) => void queued.push(file),
      takeQueuedFiles: async () => queued.splice(0),
    },
    stop: () => backups.stop().finally(folder.release),
  }
}
