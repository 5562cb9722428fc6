import { Ghost } from '@lucide/vue'
import type { Feature } from '@renderer/navigation'
import RosterCommands from './RosterCommands.vue'

export default {
  views: [{ id: 'roster', label: 'Roster', icon: Ghost, order: 3, load: () => import('./RosterView.vue') }],
  overlays: [RosterCommands],
} satisfies Feature
