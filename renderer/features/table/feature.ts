import { Drama } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import TableCommands from './TableCommands.vue'

const keys = {
  group: 'During an action',
  does: {
    enter: 'Roll, or take the typed dice',
    '1–9': 'Pick a choice',
    escape: 'Cancel',
  },
}

export default {
  views: [
    {
      id: 'table',
      label: 'Table',
      icon: Drama,
      order: 4,
      digit: 4,
      keys,
      load: () => import('./TableView.vue'),
    },
  ],
  overlays: [TableCommands],
} satisfies Feature
