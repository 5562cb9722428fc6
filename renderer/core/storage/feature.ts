import type { Feature } from '@renderer/core/navigation'
import SaveStatus from './saving/SaveStatus.vue'
import UndoControls from './UndoControls.vue'

export default {
  topBar: [
    { order: 5, component: UndoControls },
    { order: 6, component: SaveStatus },
  ],
} satisfies Feature
