import { host } from '@renderer/core/host'
import { useLibrary, withRemark } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { imagesOf, writeCampaignFile, type CampaignFile, type Images } from '@shared/archive'
import type { Campaign } from '@shared/campaign'
import { InputError, messageOf } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { counted } from '@shared/base/text'
import { withArchive } from './archive'
import { cancellable, waitFor } from './task'

export const CAMPAIGN_FILES = { label: 'Campaigns and backups', extensions: ['veil', 'veilbackup'] }

/** Fetches those images of `hashes` that the host can supply. */
export async function fetchImages(hashes: string[], signal: AbortSignal): Promise<Images> {
  const images = new Map<string, Uint8Array>()
  for (const hash of hashes) {
    signal.throwIfAborted()
    const bytes = await host.getAsset(hash).catch(() => null)
    if (bytes) images.set(hash, bytes)
  }
  return images
}

export const hashesOf = (campaign: Campaign): string[] => imagesOf(campaign).map(({ hash }) => hash)

/** Saves a campaign as one file. It is the way out when all else fails, so a lost image does not stop it. */
export async function exportCampaign(campaign: Campaign): Promise<void> {
  const hashes = hashesOf(campaign)
  const packed = await cancellable('Packing the campaign', async (signal) => {
    const images = await fetchImages(hashes, signal)
    const bytes = await withArchive(signal, (archive) => archive.write(campaign, images)).catch(() => {
      signal.throwIfAborted()
      // The worker's script comes from the host, which may be the very thing that failed.
      return writeCampaignFile(campaign, images)
    })
    return { bytes, missing: hashes.length - images.size }
  })
  if (!packed || !(await host.saveFile({ name: `${campaign.settings.name}.veil`, bytes: packed.bytes })))
    return
  showToast(
    packed.missing > 0
      ? {
          message: `Exported without ${counted(packed.missing, 'image')} that could not be read.`,
          tone: 'error',
        }
      : { message: `Exported “${campaign.settings.name}”.` },
  )
}

export const unpackCampaign = (bytes: Uint8Array, signal: AbortSignal): Promise<CampaignFile> =>
  withArchive(signal, (archive) => archive.read(bytes))

/** Adds a campaign under a name that tells it from any other, and opens it. */
export function addCampaign(campaign: Campaign, remark = 'copy'): Promise<void> {
  const library = useLibrary()
  const isTaken = ({ settings }: Campaign): boolean =>
    library.campaigns.some(({ name }) => name === settings.name)
  let named = campaign
  for (let count = 1; isTaken(named); count++)
    named = withRemark(campaign, count > 1 ? `${remark} ${count}` : remark)
  return waitFor('Storing the campaign', library.add(named))
}

/** Opens a `.veil` or `.veilbackup` as a new campaign, so nothing that is stored changes. */
export async function openCampaignFile({ name, bytes }: NamedFile): Promise<void> {
  const opened = await cancellable(`Reading ${name}`, async (signal) => {
    const { campaign, images, backup } = await unpackCampaign(bytes, signal).catch((error: unknown) => {
      throw new InputError(`“${name}” was not opened. ${messageOf(error)}`, { cause: error })
    })
    for (const image of images.values()) {
      signal.throwIfAborted()
      await host.putAsset(image)
    }
    const elsewhere = hashesOf(campaign).filter((hash) => !images.has(hash))
    return { campaign, backup, missing: elsewhere.length - (await fetchImages(elsewhere, signal)).size }
  })
  if (!opened) return
  await addCampaign(opened.campaign, opened.backup ? 'restored' : 'copy')
  if (opened.missing === 0) return
  const advice = opened.backup ? ' A backup’s images are in the “images” folder that was beside it.' : ''
  showToast({ message: `Opened without ${counted(opened.missing, 'image')}.${advice}`, tone: 'error' })
}
