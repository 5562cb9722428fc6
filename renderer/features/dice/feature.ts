import type { Feature } from '@renderer/core/navigation'
import DiceTray from './DiceTray.vue'

export default { topBar: [{ order: 4, component: DiceTray }] } satisfies Feature
