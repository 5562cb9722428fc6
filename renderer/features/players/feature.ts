import { Tv } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import DisplayMenu from './DisplayMenu.vue'
import PlayerPreviewLauncher from './PlayerPreviewLauncher.vue'

const keys = {
  group: 'On the map',
  does: {
    arrows: 'Move the brush or the frame',
    'shift+arrows': 'Paint a stroke',
    enter: 'Paint one spot',
  },
}

export default {
  views: [
    {
      id: 'players',
      label: 'Players',
      icon: Tv,
      order: 4.5,
      digit: 5,
      keys,
      load: () => import('./PlayersView.vue'),
    },
  ],
  topBar: [{ order: 4.5, component: DisplayMenu }],
  overlays: [PlayerPreviewLauncher],
} satisfies Feature
