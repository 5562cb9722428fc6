import type { Feature } from '@renderer/core/navigation'
import ImportLauncher from './ImportLauncher.vue'

export default { overlays: [ImportLauncher] } satisfies Feature
