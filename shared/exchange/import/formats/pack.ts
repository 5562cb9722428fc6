import { readCampaignFile } from '@shared/archive'
import { everythingIn, PACK_EXTENSION, packOf } from '../../pack/pack'
import { emptyBatch } from '../batch'
import type { Importer } from '../importer'

export const packImporter: Importer = {
  hints: { Statblocks: 'Veilkeeper packs' },
  extensions: [PACK_EXTENSION],
  recognises: ({ name }) => name.toLowerCase().endsWith(`.${PACK_EXTENSION}`),
  async read({ bytes }) {
    const { campaign, images } = await readCampaignFile(bytes)
    // Packed afresh, since a whole campaign's file may have been given this ending.
    const pack = packOf(campaign, everythingIn(campaign))
    return { ...emptyBatch('Veilkeeper pack', 'entry'), pack, images: new Map(images) }
  },
}
