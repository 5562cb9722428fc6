import { Tv } from '@lucide/vue'
import type { Feature } from '@renderer/navigation'
import DisplayMenu from './DisplayMenu.vue'

export default {
  views: [{ id: 'players', label: 'Players', icon: Tv, order: 4.5, load: () => import('./PlayersView.vue') }],
  topBar: [{ order: 4.5, component: DisplayMenu }],
} satisfies Feature
