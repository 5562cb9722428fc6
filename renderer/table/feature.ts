import { Drama } from '@lucide/vue'
import type { Feature } from '@renderer/navigation'
import TableCommands from './TableCommands.vue'

export default {
  views: [{ id: 'table', label: 'Table', icon: Drama, order: 4, load: () => import('./TableView.vue') }],
  overlays: [TableCommands],
} satisfies Feature
