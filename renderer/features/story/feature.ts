import { Feather } from '@lucide/vue'
import type { Feature } from '@renderer/core/navigation'
import { RecordTies } from '.'
import ClockStop from './plots/ClockStop.vue'
import SightingCommands from './sightings/SightingCommands.vue'

export default {
  views: [
    {
      id: 'story',
      label: 'Story',
      icon: Feather,
      order: 3.5,
      digit: 9,
      load: () => import('./StoryView.vue'),
    },
  ],
  topBar: [{ order: 9, component: ClockStop }],
  overlays: [SightingCommands],
  underNotes: [RecordTies],
} satisfies Feature
