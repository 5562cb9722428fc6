import type { Feature } from '@renderer/navigation'
import SaveStatus from './SaveStatus.vue'
import UndoControls from './UndoControls.vue'

export default {
  topBar: [
    { order: 5, component: UndoControls },
    { order: 6, component: SaveStatus },
  ],
} satisfies Feature
