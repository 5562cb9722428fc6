import { zipSync } from 'fflate'
import { toDocument, type Campaign, type ImageRef } from '@shared/campaign'
import { checkFileSize } from '@shared/base/file-size'
import { extensionOf } from '@shared/base/images/types'
import { LIMITS } from '@shared/base/limits'
import { damaged, openContainer, sealContainer } from './container'
import { imagesOf } from './images'
import { loadCampaign } from './load'
import type { BackupInfo } from './manifest'
import { FORMAT_VERSION } from './migrations'
import { decodeTables, encodeTables } from './tables'

/** Original images, by SHA-256. */
export type Images = ReadonlyMap<string, Uint8Array>

export interface CampaignFile {
  campaign: Campaign
  /** The images that the file holds. A backup holds none: they are stored beside it. */
  images: Images
  backup?: BackupInfo
}

const imageEntry = (image: ImageRef): string => `images/${image.hash}.${extensionOf(image)}`

const nestsPast = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => nestsPast(part, levels - 1)))

/** A `.veil` file. It takes from `images` those that the campaign uses. */
export async function writeCampaignFile(campaign: Campaign, images: Images = new Map()): Promise<Uint8Array> {
  const entries = encodeTables(toDocument(campaign))
  for (const image of imagesOf(campaign)) {
    const bytes = images.get(image.hash)
    if (bytes) entries.set(imageEntry(image), bytes)
  }
  const file = zipSync(await sealContainer({ format: FORMAT_VERSION }, entries))
  // A file too large to open again must not pass for a safe copy.
  checkFileSize('The campaign with its images', file.length)
  return file
}

/** Reads a `.veil` or `.veilbackup` of this or any earlier version, or throws an InputError saying why not. */
export async function readCampaignFile(bytes: Uint8Array): Promise<CampaignFile> {
  const { manifest, entries } = await openContainer(bytes)
  const tables = decodeTables(entries)
  if (nestsPast(tables, LIMITS.jsonDepth))
    throw damaged(`a record nests more than ${LIMITS.jsonDepth} levels deep`)
  const campaign = loadCampaign(tables, manifest.format)
  const images = new Map<string, Uint8Array>()
  for (const image of imagesOf(campaign)) {
    const name = imageEntry(image)
    const original = entries.get(name)
    if (!original) continue
    if (manifest.checksums[name] !== image.hash) throw damaged(`${name} is not the image it is named for`)
    images.set(image.hash, original)
  }
  return { campaign, images, backup: manifest.backup }
}
