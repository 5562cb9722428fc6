import type { Feature } from '@renderer/core/navigation'
import ClockBar from './ClockBar.vue'
import ClockProgress from './ClockProgress.vue'

export default { topBar: [{ order: 3, component: ClockBar }], overlays: [ClockProgress] } satisfies Feature
