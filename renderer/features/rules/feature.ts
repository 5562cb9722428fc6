import { BookOpen } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'

export default {
  views: [
    {
      id: 'rules',
      label: 'Rules',
      icon: BookOpen,
      order: 6,
      digit: 7,
      minor: true,
      load: () => import('./RulesView.vue'),
    },
  ],
} satisfies Feature
