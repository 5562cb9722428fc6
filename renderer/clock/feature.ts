import type { Feature } from '@renderer/navigation'
import ClockBar from './ClockBar.vue'

export default { topBar: [{ order: 3, component: ClockBar }] } satisfies Feature
