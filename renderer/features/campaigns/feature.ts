import type { Feature } from '@renderer/core/navigation'
import CampaignGate from './CampaignGate.vue'
import CampaignMenu from './CampaignMenu.vue'
import OtherWork from './recovery/OtherWork.vue'

export default {
  gate: CampaignGate,
  topBar: [
    { order: 1, component: CampaignMenu },
    { order: 5.5, component: OtherWork },
  ],
} satisfies Feature
