import { History } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import BackupCommands from './BackupCommands.vue'

export default {
  views: [
    {
      id: 'backups',
      label: 'Backups',
      icon: History,
      order: 7,
      digit: 8,
      minor: true,
      load: () => import('./BackupsView.vue'),
    },
  ],
  overlays: [BackupCommands],
} satisfies Feature
