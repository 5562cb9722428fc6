import type { Feature } from '@renderer/core/navigation'
import ClockBar from './ClockBar.vue'

export default { topBar: [{ order: 3, component: ClockBar }] } satisfies Feature
