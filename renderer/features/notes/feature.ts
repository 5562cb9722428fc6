import { ScrollText } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import NoteCommands from './NoteCommands.vue'

export default {
  views: [
    {
      id: 'notes',
      label: 'Notes',
      icon: ScrollText,
      order: 5,
      digit: 6,
      load: () => import('./NotesView.vue'),
    },
  ],
  overlays: [NoteCommands],
} satisfies Feature
