import { fittedName } from '@shared/base/secrets/cuts'
import { advance, FORMAT_VERSION, loadCampaign, type CampaignHead, type WholeCampaign } from '@shared/archive'
import { newId, toDocument, type Campaign } from '@shared/campaign'
import { newWriter } from './saving/write-queue'

/** A campaign with an id and a history of its own. */
export const asNewCampaign = (campaign: Campaign): WholeCampaign => ({
  head: {
    id: newId(),
    name: campaign.settings.name,
    format: FORMAT_VERSION,
    lineage: [{ writer: newWriter(), number: 0 }],
    deletedAt: null,
  },
  tables: toDocument(campaign),
})

/** The head after a change made outside the write queue. */
export const revised = (head: CampaignHead, patch: Partial<CampaignHead>): CampaignHead => ({
  ...head,
  ...patch,
  lineage: advance(head.lineage, newWriter()),
})

export const toCampaign = ({ head, tables }: WholeCampaign): Campaign => loadCampaign(tables, head.format)

/** "Marrow Fen (copy)". */
export function withRemark(campaign: Campaign, remark: string): Campaign {
  const suffix = ` (${remark})`
  const name = fittedName(campaign.settings.name, suffix)
  return { ...campaign, settings: { ...campaign.settings, name } }
}
