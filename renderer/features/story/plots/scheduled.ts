import type { Ref } from 'vue'
import { useCampaign, useSettledCampaign } from '@renderer/core/storage'
import type { Campaign } from '@shared/campaign'

/** The campaign to work out a schedule from. That can search a year ahead, which no keystroke should wait for. */
export function useScheduledCampaign(): Readonly<Ref<Campaign>> {
  const store = useCampaign()
  return useSettledCampaign(() => store.campaign.plotSteps.size > 0)
}
