import { Ghost } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import RosterCommands from './RosterCommands.vue'

const keys = {
  group: 'In the list',
  does: {
    'shift+arrows': 'Select a range',
    'mod+arrows': 'Move without selecting',
    space: 'Add to or remove from the selection',
    'mod+a': 'Select all that are shown',
  },
}

export default {
  views: [
    {
      id: 'roster',
      label: 'Roster',
      icon: Ghost,
      order: 3,
      digit: 3,
      keys,
      load: () => import('./RosterView.vue'),
    },
  ],
  overlays: [RosterCommands],
} satisfies Feature
