import { expose, transfer } from 'comlink'
import { readCampaignFile, writeCampaignFile, type Images } from '@shared/archive'
import type { Campaign } from '@shared/campaign'
import { packOf } from '@shared/exchange/pack/pack'

const archive = {
  read: readCampaignFile,
  pack: packOf,
  async write(campaign: Campaign, images: Images): Promise<Uint8Array> {
    const file = await writeCampaignFile(campaign, images)
    return transfer(file, [file.buffer])
  },
}
export type Archive = typeof archive

expose(archive)
