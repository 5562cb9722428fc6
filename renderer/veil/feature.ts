import { Waves } from '@lucide/vue'
import type { Feature } from '@renderer/navigation'
import VeilCommands from './VeilCommands.vue'

export default {
  views: [{ id: 'veil', label: 'Veil', icon: Waves, order: 2, load: () => import('./VeilView.vue') }],
  overlays: [VeilCommands],
} satisfies Feature
