import { dirname, resolve } from 'node:path'
import { readCampaignFile, type CampaignFile } from '@shared/archive'
import { readNamedFile } from '../files/named-file'
import { realDisk } from '../files/disk'
import { BackupStore } from './backup-store'

/** Reads a campaign file, or a backup with those of its images that lie whole beside it. */
export async function readCampaignAt(path: string): Promise<CampaignFile> {
  const file = await readCampaignFile((await readNamedFile(path)).bytes)
  const store = new BackupStore(realDisk, dirname(dirname(resolve(path))))
  const images = new Map(file.images)
  for (const hash of file.backup?.images ?? []) {
    const image = await store.image(hash)
    if (image) images.set(hash, image)
  }
  return { ...file, images }
}
