import { InputError } from '@shared/base/errors'
import type { BackupServices, Services } from '@shared/host'
import type { AssetStore } from '../files/assets'
import { Backups } from './backups'
import { causeOf } from '../files/errors'

const UPKEEP_EVERY_MS = 5000

type ChooseFolder = () => Promise<string | null>

/** The window gets a sentence, rather than an error code and a path. */
const withPlainErrors = <T>(work: Promise<T>): Promise<T> =>
  work.catch((error: unknown) => {
    throw new InputError(causeOf(error), { cause: error })
  })

export function backupServices(
  backups: Backups,
  assets: AssetStore,
  chooseFolder?: ChooseFolder,
): BackupServices {
  return {
    surveyBackups: () => withPlainErrors(backups.survey()),
    recordEdits: (id, entries) => withPlainErrors(backups.record(id, entries)),
    storeCampaign: (whole, reason) => withPlainErrors(backups.store(whole, reason)),
    latestCampaign: (id) => withPlainErrors(backups.latest(id)),
    readHistories: (id) => withPlainErrors(backups.readHistories(id)),
    setAside: (whole) => withPlainErrors(backups.setAside(whole)),
    async sweepImages(heads) {
      const needed = await withPlainErrors(backups.neededImages(heads))
      if (needed) await withPlainErrors(assets.sweep(needed))
    },
    backUp: (id, reason) => withPlainErrors(backups.backUp(id, reason)),
    listBackups: (id) => withPlainErrors(backups.list(id)),
    readBackup: (id, file) => withPlainErrors(backups.read(id, file)),
    nameBackup: (id, file, label) => withPlainErrors(backups.name(id, file, label)),
    eraseBackups: (id) => withPlainErrors(backups.erase(id)),
    backupStatus: async () => backups.status(),
    async chooseSecondFolder(typed) {
      // Where there is a dialog, a path from the page is not taken.
      const folder = chooseFolder ? await chooseFolder() : typed
      if (folder) await withPlainErrors(backups.setSecondFolder(folder))
    },
    dropSecondFolder: () => withPlainErrors(backups.setSecondFolder(null)),
  }
}

export async function startBackups(
  dataFolder: string,
  assets: AssetStore,
  chooseFolder?: ChooseFolder,
): Promise<{ services: BackupServices; getImage: Services['getAsset']; stop(): Promise<void> }> {
  const backups = await Backups.open({
    dataFolder,
    workingImage: (hash) => assets.get(hash).catch(() => null),
  })
  let upkeep: Promise<void> | null = null
  const timer = setInterval(() => {
    upkeep ??= backups.upkeep().finally(() => (upkeep = null))
  }, UPKEEP_EVERY_MS).unref()

  return {
    services: backupServices(backups, assets, chooseFolder),
    /** A working image that is lost or damaged is mended from the backups. */
    getImage: (hash) =>
      assets.get(hash).catch(async (error: unknown) => {
        const spare = await backups.findImage(hash)
        if (!spare) throw error
        await Promise.allSettled([assets.put(spare)])
        return new Uint8Array(spare)
      }),
    stop() {
      clearInterval(timer)
      return backups.close()
    },
  }
}
