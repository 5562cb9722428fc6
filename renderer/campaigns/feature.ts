import type { Feature } from '@renderer/navigation'
import CampaignMenu from './CampaignMenu.vue'
import OtherWork from './OtherWork.vue'

export default {
  topBar: [
    { order: 1, component: CampaignMenu },
    { order: 5.5, component: OtherWork },
  ],
} satisfies Feature
