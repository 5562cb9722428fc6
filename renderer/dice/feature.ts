import type { Feature } from '@renderer/navigation'
import DiceTray from './DiceTray.vue'

export default { topBar: [{ order: 4, component: DiceTray }] } satisfies Feature
