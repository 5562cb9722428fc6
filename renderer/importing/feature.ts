import type { Feature } from '@renderer/navigation'
import ImportLauncher from './ImportLauncher.vue'

export default { overlays: [ImportLauncher] } satisfies Feature
