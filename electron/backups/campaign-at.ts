import { dirname, resolve } from 'node:path'
import { readCampaignFile, type CampaignFile } from '@shared/archive'
import { readNamedFile } from '../files/named-file'
import { realDisk } from './disk'
import { Shelf } from './shelf'

/** Reads a campaign file, or a backup with those of its images that lie whole beside it. */
export async function readCampaignAt(path: string): Promise<CampaignFile> {
  const file = await readCampaignFile((await readNamedFile(path)).bytes)
  const shelf = new Shelf(realDisk, dirname(dirname(resolve(path))))
  const images = new Map(file.images)
  for (const hash of file.backup?.images ?? []) {
    const image = await shelf.image(hash)
    if (image) images.set(hash, image)
  }
  return { ...file, images }
}
