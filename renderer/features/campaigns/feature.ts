import type { Feature } from '@renderer/core/navigation'
import CampaignMenu from './CampaignMenu.vue'
import OtherWork from './recovery/OtherWork.vue'

export default {
  topBar: [
    { order: 1, component: CampaignMenu },
    { order: 5.5, component: OtherWork },
  ],
} satisfies Feature
