import { imagesOf, writeCampaignFile } from '@shared/archive'
import { counted } from '@shared/base/text'
import type { Exporter } from './exporter'

/** The window saves its campaign files from the campaign menu. */
export const campaignFileExporter: Exporter = {
  id: 'veil',
  label: 'Campaign file',
  extension: 'veil',
  only: 'command',
  noun: () => 'a campaign file',
  title: ({ campaign }) => campaign.settings.name,
  write({ campaign, images = new Map(), onLoss }) {
    const missing = imagesOf(campaign).filter(({ hash }) => !images.has(hash))
    if (missing.length > 0)
      onLoss?.(`${counted(missing.length, 'image')} could not be found, so the campaign file is not whole.`)
    return writeCampaignFile(campaign, images)
  },
}
