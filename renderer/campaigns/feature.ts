import type { Feature } from '@renderer/navigation'
import CampaignMenu from './CampaignMenu.vue'

export default { topBar: [{ order: 1, component: CampaignMenu }] } satisfies Feature
