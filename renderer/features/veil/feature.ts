import { Waves } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import VeilCommands from './VeilCommands.vue'

const keys = {
  group: 'In the forecast',
  does: {
    arrows: 'Choose a cell',
    enter: 'See that place and time on the map',
  },
}

export default {
  views: [
    {
      id: 'veil',
      label: 'Readings',
      icon: Waves,
      order: 2,
      digit: 2,
      keys,
      load: () => import('./VeilView.vue'),
    },
  ],
  overlays: [VeilCommands],
} satisfies Feature
